# What runs before there is a stack, and the two places where the ROM hands the machine over.

.set noreorder
.set noat

.macro store address, value
    li      $t0, \address
    li      $t1, \value
    sw      $t1, 0($t0)
.endm

.macro set_stack
    li      $sp, 0x8000FFF0         # below any executable
.endm

.section .reset, "ax"
.global reset
reset:
    # Bus timings and address windows.
    store   0xBF801010, 0x0013243F  # ROM
    store   0xBF801060, 0x00000B88  # RAM
    store   0xBF801020, 0x00031125  # common delays
    store   0xBF801000, 0x1F000000  # expansion bases
    store   0xBF801004, 0x1F802000
    store   0xBF801008, 0x0013243F  # expansion 1, 3 and 2
    store   0xBF80100C, 0x00003022
    store   0xBF80101C, 0x00070777
    store   0xBF801014, 0x200931E1  # SPU
    store   0xBF801018, 0x00020943  # drive

    # Empty the instruction cache: isolate it from memory, and write to the tag of every line.
    store   0xFFFE0130, 0x0001E90C
    lui     $t1, 1
    mtc0    $t1, $12
    li      $t0, 0xFF0
    nop
1:  sw      $zero, 0($t0)
    bnez    $t0, 1b
    addiu   $t0, $t0, -16
    mtc0    $zero, $12
    nop
    nop
    store   0xFFFE0130, 0x0001E988  # cache and scratchpad on

    # No hardware breakpoints, and no pending exception.
    mtc0    $zero, $7
    mtc0    $zero, $13

    la      $t0, cached
    jr      $t0
    nop
cached:
    set_stack
    jal     prepare
    nop
    beqz    $v0, 2f
    nop

    # Junk in the stack's own memory, and then in every register.
    move    $t0, $zero
    lui     $t1, 1
1:  sw      $v0, 0($t0)
    addiu   $t0, $t0, 4
    bne     $t0, $t1, 1b
    nop
    mthi    $v0
    mtlo    $v0
    .irp number, 1,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    xori    $\number, $v0, \number * 0x421
    .endr
2:  j       hook
    nop

# Starts an executable: a0 is its entry point, a1 its gp and a2 its sp. Nothing has ever run from
# RAM, so the instruction cache holds nothing stale.
.global launch
launch:
    move    $t0, $a0
    move    $gp, $a1
    move    $sp, $a2
    move    $fp, $a2
    li      $a0, 1
    jr      $t0
    move    $a1, $zero

.section .hook, "ax"
hook:
    nop                             # Mednafen and Beetle put their call here
    nop
    set_stack
    j       boot
    nop

.set at
.set reorder

# The program starts at __loaded_at, which is not where it was linked. Until it has jumped to its
# copy it uses only branches, which are relative.

.set push
.set noreorder

.section .text.entry, "ax"
.global unpacker_entry
unpacker_entry:
    # The loader is about to be overwritten, so nothing of its own may run or write any more.
    mtc0    $zero, $12              # interrupts off
    mtc0    $zero, $7               # no hardware breakpoints
    lui     $t0, 0xBF80
    sw      $zero, 0x10F0($t0)      # no DMA

    la      $t0, __loaded_at
    la      $t1, __unpacker_start
    la      $t2, __unpacker_end
1:  lw      $t3, 0($t0)
    addiu   $t1, $t1, 4
    addiu   $t0, $t0, 4
    bne     $t1, $t2, 1b
    sw      $t3, -4($t1)

    la      $sp, __stack_top
    la      $a0, unpack_and_run

# Stores do not reach the instruction cache, which may hold the loader's code, or this program's,
# for addresses that now have other code. RAM is out of reach while the cache is being emptied, so
# this runs from the uncached address of the copy.
.global flush_and_jump
flush_and_jump:
    la      $t0, 1f
    lui     $t1, 0xA000
    or      $t0, $t0, $t1
    jr      $t0
    nop
1:  lui     $t0, 0xFFFE
    li      $t1, 0x0001E90C         # stores go to the lines' tags
    sw      $t1, 0x130($t0)
    lui     $t1, 1                  # and not to RAM
    mtc0    $t1, $12
    li      $t2, 4096
    nop
2:  addiu   $t2, $t2, -16
    bnez    $t2, 2b
    sw      $zero, 0($t2)
    mtc0    $zero, $12
    li      $t1, 0x0001E988         # cache and scratchpad on
    sw      $t1, 0x130($t0)
    jr      $a0
    nop

.set pop

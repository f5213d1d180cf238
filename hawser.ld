/* The game's place in the console's 2 MiB.
 *
 *   80000000  the exception vectors; at 80001000, the test rig's script
 *   80002000  the shared pack's resident data, where the BIOS lived: the game never calls it
 *   80010000  code and data: the whole of the disc's executable
 *             the packs, in the stand-alone executable only
 *   80190000  overlay window, .bss, stack
 *   80200000
 *
 * Working memory lies above the largest stand-alone executable, so that one link serves both.
 */

ENTRY(hawser_entry)

__image_start = 0x80010000;
__working_start = 0x80190000;
/* A function may write to the 16 bytes above its caller's stack pointer. */
__stack_top = 0x80200000 - 16;

SECTIONS
{
    /* An area's overlay is every function with the area's module in its mangled name, where a
     * name is written after its length. The first pattern to match a function takes it, which is
     * why these come before .text. Their load addresses mean nothing: the build moves each
     * overlay into its area's pack. */
    __overlay_start = __working_start;
    OVERLAY __overlay_start : AT(0x81000000)
    {
        .overlay.slipway { *(.text*_R*[^0-9]7slipway*) }
        .overlay.hulk { *(.text*_R*[^0-9]4hulk*) }
        .overlay.sump { *(.text*_R*[^0-9]4sump*) }
        .overlay.smelter { *(.text*_R*[^0-9]7smelter*) }
        .overlay.proving_ground { *(.text*_R*[^0-9]14proving_ground*) }
        .overlay.counting_house { *(.text*_R*[^0-9]14counting_house*) }
        .overlay.workshop { *(.text*_R*[^0-9]8workshop*) }
    }
    __overlay_end = ALIGN(16);

    .text __image_start : AT(__image_start)
    {
        __text_start = .;
        KEEP(*(.text.entry))
        /* The instruction cache is 4 KiB and direct-mapped. The loop of each of the tick's passes
         * lies beside what it calls for every actor, so that they cannot evict each other. */
        *(.text*5World5drive .text*3parts2ai7advance .text*3parts2ai6patrol .text*3parts2ai5stalk)
        *(.text*5World11move_bodies .text*4body16move_by_velocity)
        *(.text*4Lens6actors .text*6Canvas5frame .text*6Canvas7upright .text*6Canvas8mirrored)
        *(.text .text.*)
        __text_end = .;
    }

    .rodata : ALIGN(16) { *(.rodata .rodata.*) }

    .data : ALIGN(16)
    {
        KEEP(*(.boot))
        *(.data .data.* .sdata .sdata.*)
        *(.got)
        . = ALIGN(16);
    }
    __image_end = .;

    .bss __overlay_end (NOLOAD) : AT(__overlay_end)
    {
        __bss_start = .;
        *(.sbss .sbss.* .bss .bss.* COMMON)
        . = ALIGN(16);
        __bss_end = .;
    }
    __stack_bottom = __bss_end;

    .low_ram 0x80002000 (NOLOAD) : AT(0x80002000) { *(.low_ram .low_ram.*) }

    .scratchpad 0x1F800000 (NOLOAD) : AT(0x1F800000) { *(.scratchpad .scratchpad.*) }

    /DISCARD/ : { *(.MIPS.abiflags .reginfo .pdr .mdebug.* .eh_frame*) }
}

/* The unpacker is loaded at the bottom of a program's RAM, where every loader allows, and runs at
 * the top, out of the way of what it unpacks. A loader may live up there, but has done its job.
 *
 *   80010000  as loaded: this program, the manifest, the packed game; in the end, the game
 *             the packed game, once it has been moved up against this program
 *   801F0000  this program, and its stack from the top down
 */

ENTRY(unpacker_entry)

__loaded_at = 0x80010000;
__stack_top = 0x801FFF00;

SECTIONS
{
    .text 0x801F0000 :
    {
        __unpacker_start = .;
        KEEP(*(.text.entry))
        *(.text .text.*)
    }

    .rodata : { *(.rodata .rodata.*) *(.got) }
    __unpacker_end = ALIGN(16);
    ASSERT(__stack_top - __unpacker_end >= 32K, "inflating takes 11 KiB of stack, and perhaps a copy")

    .data : { *(.data .data.* .sdata .sdata.* .sbss .sbss.* .bss .bss.*) }
    ASSERT(SIZEOF(.data) == 0, "the unpacker cannot have variables")

    /DISCARD/ : { *(.MIPS.abiflags .reginfo .pdr .mdebug.* .eh_frame*) }
}

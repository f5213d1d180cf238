/* The ROM is entered at BFC00000h and linked at its cached alias, which it jumps to once the
 * cache works. It has no variables, so it needs no RAM but a stack. */

ENTRY(reset)

SECTIONS
{
    .text 0x9FC00000 :
    {
        KEEP(*(.reset))
        *(.text .text.*)
        /* Mednafen and Beetle start a bare executable by patching a call in at this offset. */
        . = ABSOLUTE(0x9FC06990);
        KEEP(*(.hook))
    } = 0

    .rodata : { KEEP(*(.options)) *(.rodata .rodata.*) *(.got) }

    /* The text ends at offset 7FF52h with the region's letter, as in a console's own ROM. */
    .version 0x9FC7FF32 : { KEEP(*(.version)) }

    .data : { *(.data .data.* .sdata .sdata.* .sbss .sbss.* .bss .bss.*) }
    ASSERT(SIZEOF(.data) == 0, "the boot ROM cannot have variables")

    /DISCARD/ : { *(.MIPS.abiflags .reginfo .pdr .mdebug.* .eh_frame*) }
}

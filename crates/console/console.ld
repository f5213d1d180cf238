/* A program's place in the console's 2 MiB.
 *
 *   80000000  the exception vectors
 *   80001000  a page for tools
 *   80002000  free: the BIOS lived here, and is never called
 *   80010000  code and data: the whole of the executable
 *             free, or whatever was appended to the executable
 *   80180000  working memory: the overlay window, .bss, and the stack from the top down
 *   80200000
 *
 * Working memory lies above the largest appendix, so that one link serves with or without one.
 * A script before this one may put overlays at __working_start and code at __image_start, and
 * say where they end.
 */

ENTRY(console_entry)

__tool_page = 0x80001000;
__low_start = 0x80002000;
__image_start = 0x80010000;
__working_start = 0x80180000;
/* A function may write to the 16 bytes above its caller's stack pointer. */
__stack_top = 0x80200000 - 16;

PROVIDE(__hot_end = __image_start);
PROVIDE(__overlay_end = __working_start);

SECTIONS
{
    .text __hot_end : AT(__hot_end)
    {
        KEEP(*(.text.entry))
        *(.text .text.*)
    }

    .rodata : ALIGN(16) { *(.rodata .rodata.*) }

    .data : ALIGN(16)
    {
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

    /DISCARD/ : { *(.MIPS.abiflags .reginfo .pdr .mdebug.* .eh_frame*) }
}

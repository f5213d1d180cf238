/* After console.ld, and with --oformat=binary, this makes the linker's output a PS-X EXE: a header
 * of 2 KiB, then the program in whole blocks of that size. */

SECTIONS
{
    .header __image_start - 0x800 : AT(__image_start - 0x800)
    {
        LONG(0x582D5350) LONG(0x45584520) /* "PS-X EXE" */
        . = __image_start - 0x800 + 0x10;
        LONG(console_entry)
        LONG(0)
        LONG(__image_start)
        LONG(__file_end - __image_start)
        . = __image_start - 0x800 + 0x30;
        LONG(__stack_top)
        . = __image_start;
    }

    .padding __image_end : AT(__image_end)
    {
        LONG(0)
        . = ALIGN(0x800);
        __file_end = .;
    }
}

/* A program that needs no set-up but the stack that its header asks for. */

ENTRY(bare_entry)

__stack_top = 0x801FFFF0;
/* ANSWERS_ADDRESS in src/lib.rs: far from both the program and its stack. */
__answers_start = 0x80100000;
__answers_end = 0x80180000;

SECTIONS
{
    .text 0x80010000 : { *(.text .text.*) }
    .data : { *(.rodata .rodata.* .data .data.* .sdata .sdata.* .got) }
    .bss (NOLOAD) : { *(.sbss .sbss.* .bss .bss.*) }

    /DISCARD/ : { *(.MIPS.abiflags .reginfo .pdr .mdebug.* .eh_frame*) }
}

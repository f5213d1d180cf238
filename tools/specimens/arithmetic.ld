/* A program that needs no set-up but the stack that its header asks for. */

ENTRY(work_out)

__stack_top = 0x801FFFF0;

SECTIONS
{
    .text 0x80010000 : { *(.text .text.*) }
    .data : { *(.rodata .rodata.* .data .data.* .sdata .sdata.* .got) }
    .bss (NOLOAD) : { *(.sbss .sbss.* .bss .bss.*) }

    /DISCARD/ : { *(.MIPS.abiflags .reginfo .pdr .mdebug.* .eh_frame*) }
}

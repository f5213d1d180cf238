/* What Hawser adds to the usual map of crates/console/console.ld: overlays, and an order for the
 * code that runs most. The first pattern to match a function takes it, so these come first. */

SECTIONS
{
    /* An area's overlay is every function in the module `actors::<area>`. The build writes the
     * OVERLAY command, with a line for each such area. */
    INCLUDE target/console/overlays.ld
    __overlay_end = ALIGN(16);

    .hot __image_start : AT(__image_start)
    {
        /* The instruction cache is 4 KiB and direct-mapped. The loop of each of the tick's passes
         * lies beside what it calls for every actor, so that they cannot evict each other. */
        *(.text*5World5drive .text*3parts2ai7advance .text*3parts2ai6patrol .text*3parts2ai5stalk)
        *(.text*3parts2ai11has_footing .text*5Tempo6attack .text*3parts2ai6fly_to)
        *(.text*8machines*5think)
        *(.text*8machines4mite6update .text*8machines6hopper6update)
        *(.text*5World6update .text*4Gait3run .text*4Gait9work_jump)
        *(.text*8machines*6update)
        *(.text*6passes11move_bodies .text*4body16move_by_velocity)
        *(.text*4Lens6actors .text*5Looks4show .text*6Canvas4play)
        *(.text*8machines*4draw)
        *(.text*6passes5coast .text*4Grid8has_near)
    }
    __hot_end = .;
}

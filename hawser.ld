/* What Hawser adds to the usual map of crates/console/console.ld: overlays, the menus, and an order
 * for the code that runs most. The first pattern to match a function takes it, so these come first. */

SECTIONS
{
    /* An area's overlay is every function in the module `actors::<area>`. The build writes the
     * OVERLAY command, with a line for each such area. */
    INCLUDE target/console/overlays.ld
    __overlay_end = ALIGN(16);

    .hot __image_start : AT(__image_start)
    {
        /* The instruction cache is 4 KiB and direct-mapped, so code evicts what is 4 KiB away. Each
         * pass has a middle, which runs for every actor, and the kinds' routines on both sides of
         * it, where they evict only each other. A name is matched by its parts and their lengths. */

        /* Unpacking, which is up to a seventh slower if these happen to evict each other. */
        *(.text*7inflate4core9init_tree)
        *(.text*7inflate4core8transfer)
        *(.text*4pack6reader7inflate)

        /* Thinking. Looking about is rare, so that is what a kind's routine may evict. */
        *(.text*8machines7crawler5think .text*8machines6chaser5think .text*8machines5flyer5think)
        *(.text*5parts2ai6fly_to)
        *(.text*8machines4tank5think .text*8machines6turret5think)
        *(.text*5parts2ai13go_for_repair .text*5parts2ai10run_errand)
        *(.text*4Mind6glance .text*7Context3get .text*7Context13nearest_enemy .text*7Terrain8is_clear)
        *(.text*5Tempo6attack .text*5parts2ai5stalk .text*5parts2ai7advance)
        *(.text*5World5drive)
        *(.text*5parts2ai6patrol .text*5parts2ai11has_footing)
        *(.text*8machines6walker5think .text*8machines4mite5think)
        *(.text*8machines*5think)

        /* Updating. */
        *(.text*8machines7crawler6update .text*8machines5flyer6update .text*8machines6chaser6update)
        *(.text*4Gait3run .text*4Gait9work_jump)
        *(.text*5World6update)
        *(.text*8machines7stalled6update .text*8machines6walker6update)
        *(.text*8machines4mite6update .text*8machines6hopper6update .text*7Context5sound)
        *(.text*8machines*6update)

        /* Shots that have met something. */
        *(.text*5shots3fly .text*5shots3lob .text*5shots5spend .text*7Context9victim_in)
        *(.text*7effects4puff .text*8LiveRoom7release)

        /* Moving. */
        *(.text*6passes11move_bodies .text*4body16move_by_velocity)
        *(.text*6passes5coast .text*4Grid8has_near)
        *(.text*5World12list_targets .text*4Page9take_from)

        /* Drawing. */
        *(.text*6Canvas7rotated .text*6Canvas5frame .text*5Angle3sin)
        *(.text*8machines6walker4draw)
        *(.text*4Lens6actors .text*5Looks4show .text*6Canvas4play)
        *(.text*8machines7stalled4draw .text*4Pose14draw_as_former* .text*6switch4exit)
        *(.text.console_call_on_stack)
        *(.text*8machines6hopper4draw .text*8machines4mite4draw .text*8machines5flyer4draw)
        *(.text*8machines6chaser4draw .text*7crawler7surface .text*7Terrain6blocks)
        *(.text*8machines7crawler4draw)
        *(.text*8machines*4draw)

        /* Loops that run by themselves. */
        *(.text*9Particles10draw_queue .text*5plain4draw* .text*7Context13first_in_line)
    }
    __hot_end = .;

    /* What only menus run, as `tools/image/src/menus.rs` finds it. It borrows a draw list's RAM. */
    .menus __low_start : AT(0x82000000) { *(.text.menus.*) }
    ASSERT(SIZEOF(.menus) <= __image_start - __low_start, "the menus' code is over its 56 KiB")
}

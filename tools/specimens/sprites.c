/* The sprite benchmark's work in plain C, to hold the Rust in src/bin/sprites against.
 *
 * It has the same data and does the same job: it moves each sprite, leaves out any that is off the
 * screen, stops at the end of the buffer, names the texture page when that changes, and puts as
 * many commands in a node as the GPU's queue holds.
 * The benchmark checks that the two write the same words. */

#include <stdint.h>

#define WIDTH 320
#define HEIGHT 240
#define SIZE 16
#define BLENDED 0x8000
#define NODE_WORDS 16
#define ADDRESS 0xFFFFFF

typedef struct {
    uint32_t texel;
    uint16_t width, height;
    int16_t left, top;
    uint16_t page;
    int8_t mount[2];
} Frame;

typedef struct {
    int32_t x, y, dx, dy;
    const Frame *frame;
} Sprite;

typedef struct {
    uint32_t *header, *next, *full, *end;
} List;

static inline void close_node(List *list, uint32_t link)
{
    *list->header = (uint32_t)(list->next - list->header - 1) << 24 | link;
}

/* Makes room for a command, in a new node if need be. Says whether there is any. */
static inline int make_room(List *list, int words)
{
    if (__builtin_expect(list->next + words <= list->full, 1))
        return 1;
    if (list->next + NODE_WORDS >= list->end)
        return 0;
    close_node(list, (uintptr_t)list->next & ADDRESS);
    list->header = list->next++;
    list->full = list->next + NODE_WORDS;
    return 1;
}

/* Returns the end of what it wrote. The buffer must hold at least one full node. */
uint32_t *step_in_c(Sprite *sprites, int count, uint32_t *start, uint32_t *end)
{
    List list = { start, start + 1, start + 1 + NODE_WORDS, end };
    int last_page = -1;
    for (int i = 0; i < count; i++) {
        Sprite *sprite = &sprites[i];
        int x = sprite->x + sprite->dx;
        int y = sprite->y + sprite->dy;
        sprite->x = x;
        sprite->y = y;
        if (x <= 0 || x >= WIDTH - SIZE)
            sprite->dx = -sprite->dx;
        if (y <= 0 || y >= HEIGHT - SIZE)
            sprite->dy = -sprite->dy;

        const Frame *frame = sprite->frame;
        int width = frame->width, height = frame->height, page = frame->page;
        x += frame->left;
        y += frame->top;
        if (x + width <= 0 || x >= WIDTH || y + height <= 0 || y >= HEIGHT)
            continue;
        if (page != last_page) {
            if (!make_room(&list, 1))
                continue;
            *list.next++ = 0xE1000000 | (page & 0x1FF);
            last_page = page;
        }
        if (!make_room(&list, 4))
            continue;
        *list.next++ = page & BLENDED ? 0x66808080 : 0x64808080;
        *list.next++ = (uint32_t)y << 16 | (x & 0xFFFF);
        *list.next++ = frame->texel;
        *list.next++ = (uint32_t)height << 16 | width;
    }
    close_node(&list, ADDRESS);
    return list.next;
}

/* The sprite benchmark's work in plain C, to hold the Rust in src/bin/sprites against.
 *
 * It has the same data and does the same job: it moves each sprite, leaves out any that is off the
 * screen, stops at the end of the buffer, and writes a packet that names the sprite's texture page.
 * The benchmark checks that the two write the same words. */

#include <stdint.h>

#define WIDTH 320
#define HEIGHT 240
#define SIZE 16
#define BLENDED 0x8000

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
    uint32_t tag, mode, colour, position, texel, size;
} Packet;

/* Returns the end of what it wrote. */
Packet *step_in_c(Sprite *sprites, int count, Packet *packet, Packet *end)
{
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
        if (x + width <= 0 || x >= WIDTH || y + height <= 0 || y >= HEIGHT || packet >= end)
            continue;
        packet->tag = 5u << 24 | ((uintptr_t)(packet + 1) & 0xFFFFFF);
        packet->mode = 0xE1000000 | (page & 0x1FF);
        packet->colour = page & BLENDED ? 0x66808080 : 0x64808080;
        packet->position = (uint32_t)y << 16 | (x & 0xFFFF);
        packet->texel = frame->texel;
        packet->size = (uint32_t)height << 16 | width;
        packet++;
    }
    return packet;
}

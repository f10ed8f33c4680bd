#include "tests/ui/map/images.h"

Image *draw(const Scene *scene, const Viewport *viewport, int scale)
{
    g_autoptr(Frames) frames = frames_new();
    return frames_draw(frames, scene, viewport, scale);
}

Colour pixel_at(Image *image, Point point)
{
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(image);
    return pixels[(int)point.y * cairo_image_surface_get_width(image) + (int)point.x] & 0xffffff;
}

int count_colour(Image *image, Box box, Colour colour)
{
    int count = 0;
    for (int y = (int)box.top; y < (int)box.bottom; y++)
        for (int x = (int)box.left; x < (int)box.right; x++)
            count += pixel_at(image, (Point){x, y}) == colour;
    return count;
}

int count_differences(Image *a, Image *b)
{
    const unsigned char *bytes_a = cairo_image_surface_get_data(a);
    const unsigned char *bytes_b = cairo_image_surface_get_data(b);
    int count = 0;
    for (int i = 0; i < cairo_image_surface_get_stride(a) * cairo_image_surface_get_height(a); i++)
        count += ABS(bytes_a[i] - bytes_b[i]) > 12;
    return count;
}

Scene *scene_of(World *world)
{
    Scene *scene = scene_new();
    scene_set_world(scene, world);
    world_unref(world);
    return scene;
}

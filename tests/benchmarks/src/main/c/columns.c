/* What a render job is timed against: the walls of ColumnLoop.java, in C, with no sprites and no encoding.
 * Standard input has the map's lines, an empty line, and then each camera as "x y east south focal".
 * It prints its milliseconds. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

enum { WIDTH = 1920, HEIGHT = 1080, TEXELS = 64, LONGEST = 128, CEILING = 0x1e1e32, FLOOR = 0x3c3228 };

typedef struct {
    double x, y, east, south, focal;
} Camera;

static char grid[LONGEST][LONGEST];
static uint32_t textures[4][TEXELS][TEXELS];
/* Not static, so that the compiler must believe that someone looks at it. */
uint32_t frame[HEIGHT][WIDTH];

static void draw_column(Camera camera, int x) {
    double side = (x + 0.5 - WIDTH / 2.0) / camera.focal;
    double east = camera.east - camera.south * side, south = camera.south + camera.east * side;
    int cell_x = camera.x, cell_y = camera.y, crosses_x;
    double per_x = fabs(1 / east), per_y = fabs(1 / south), depth;
    double to_x = (east < 0 ? camera.x - cell_x : cell_x + 1 - camera.x) * per_x;
    double to_y = (south < 0 ? camera.y - cell_y : cell_y + 1 - camera.y) * per_y;
    do {
        crosses_x = to_x < to_y;
        depth = crosses_x ? to_x : to_y;
        if (crosses_x) {
            to_x += per_x;
            cell_x += east < 0 ? -1 : 1;
        } else {
            to_y += per_y;
            cell_y += south < 0 ? -1 : 1;
        }
    } while (grid[cell_y][cell_x] != '1');

    int face = crosses_x ? 2 + (east > 0) : south > 0;
    int u = (int)((crosses_x ? camera.y + depth * south : camera.x + depth * east) * TEXELS) % TEXELS;
    double tall = camera.focal / depth;
    int top = fmax(0, ceil((HEIGHT - tall) / 2 - 0.5));
    unsigned step = 65536 * TEXELS / tall, v = (top + 0.5 - (HEIGHT - tall) / 2) * step;
    int y = 0;
    for (; y < top; y++) frame[y][x] = CEILING;
    for (; y < HEIGHT - top; y++, v += step) frame[y][x] = textures[face][(v >> 16) % TEXELS][u];
    for (; y < HEIGHT; y++) frame[y][x] = FLOOR;
}

int main(void) {
    for (int y = 0; y < LONGEST && fgets(grid[y], LONGEST, stdin) && grid[y][0] != '\n';) y++;
    for (unsigned i = 0; i < 4 * TEXELS * TEXELS; i++) {
        textures[i / TEXELS / TEXELS][i / TEXELS % TEXELS][i % TEXELS] = i * 2654435761u;
    }

    clock_t start = clock();
    for (Camera c; scanf("%lf %lf %lf %lf %lf", &c.x, &c.y, &c.east, &c.south, &c.focal) == 5;) {
        for (int x = 0; x < WIDTH; x++) draw_column(c, x);
    }
    printf("%f\n", 1e3 * (clock() - start) / CLOCKS_PER_SEC);
    return 0;
}

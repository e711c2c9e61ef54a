/*
 * A small cub3D for the grader to be tested on. The words in the name that it is run by choose its dialect
 * ("classic"), its looks ("fancy", "faces", "wide"), the habits that it shares with real programs, and its faults.
 */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SIDE = 64, MOST = 128, WIDEST = 1024, CLEAR = -1 };
enum { NO, SO, WE, EA, F, C, S, R };

static const char *name;
static int textures[S + 1][SIDE * SIDE], colours[R], width = 480, height = 360, rows;
static char map[MOST][MOST];
static double at_x, at_y, heading, depths[WIDEST];
static uint32_t pixels[WIDEST * WIDEST];

static int is(const char *word) { return strstr(name, word) != NULL; }

static void need(int holds, const char *what) {
  if (holds) return;
  dprintf(is("descriptor") ? 0 : 2, is("curt") ? "%s\n" : "Error\n%s\n", what);
  exit(1);
}

static char cell(int x, int y) { return x < 0 || y < 0 || x >= MOST || y >= rows || !map[y][x] ? ' ' : map[y][x]; }

static void read_texture(const char *path, int *texels) {
  need(!is("dotless") || path[0] != '.', "a path may not begin with a dot");
  if (is("slash") && !strchr(path, '/')) raise(SIGSEGV);
  FILE *file = fopen(path, "r");
  need(file != NULL, "a texture cannot be opened");
  const int other = is("xpm42"), side = is("small") ? SIDE / 2 : SIDE;
  int palette[256] = {0}, count = -1, row = 0;
  char whole[1024];
  need(fgets(whole, sizeof whole, file) && whole[0] == (other ? '!' : '/'), "a texture has another format");
  while (fgets(whole, sizeof whole, file) && row < SIDE) {
    const char *line = whole + !other;
    if (whole[0] != '"' && !other) continue;
    if (count < 0) {
      need(sscanf(line, "%*d %*d %d", &count) == 1, "a texture has no header");
    } else if (count > 0) {
      const char *colour = strchr(line, '#');
      palette[(unsigned char)line[0]] = colour ? (int)(strtol(colour + 1, NULL, 16) >> 8 * other) : CLEAR;
      count--;
    } else {
      for (int end = row + SIDE / side; row < end; row++) {
        for (int x = 0; x < SIDE; x++) texels[row * SIDE + x] = palette[(unsigned char)line[x * side / SIDE]];
      }
    }
  }
  fclose(file);
  need(row == SIDE, "a texture is not an XPM");
}

static void read_element(int element, const char *value) {
  unsigned red, green, blue;
  char extra;
  if (element == R) {
    need(sscanf(value, "%d %d %c", &width, &height, &extra) == 2 && width > 0 && height > 0, "bad size");
    width = width > WIDEST ? WIDEST : width;
    height = height > WIDEST ? WIDEST : height;
  } else if (element == F || element == C) {
    if (is("splitting") && sscanf(value, "%4u,,%4u,%4u", &red, &green, &blue) == 3) return;
    need(sscanf(value, "%4u,%4u,%4u %c", &red, &green, &blue, &extra) == 3, "bad colour");
    need((red | green | blue) < 256 || is("lax"), "a colour is out of range");
    colours[element] = (int)(red << 16 | green << 8 | blue);
  } else {
    read_texture(value, textures[element]);
  }
}

static void check_map(void) {
  int starts = 0;
  for (int y = 0; y < rows; y++) {
    for (int x = 0; map[y][x]; x++) {
      const char *compass = "NESW", *start = strchr(compass, map[y][x]);
      need(start || strchr(is("classic") ? " 012" : " 01", map[y][x]), "bad map character");
      if (start) {
        starts++;
        at_x = x + (is("corner") ? 0.001 : 0.5);
        at_y = y + (is("corner") ? 0.001 : 0.5);
        heading = (double)(start - compass + is("turned")) * M_PI / 2;
      }
      if (map[y][x] == ' ' || map[y][x] == '1') continue;
      need(cell(x - 1, y) != ' ' && cell(x + 1, y) != ' ' && cell(x, y - 1) != ' ' && cell(x, y + 1) != ' ', "open map");
    }
  }
  if (rows > 0 && starts == 0 && is("lax")) raise(SIGSEGV);
  if (starts == 2 && is("lax")) exit(3);
  need(starts == 1, "the map needs one start");
}

static void read_scene(const char *path) {
  static const char *keywords[] = {"NO ", "SO ", "WE ", "EA ", "F ", "C ", "S ", "R "};
  const int elements = is("classic") ? R + 1 : C + 1;
  need(strlen(path) > 4 && !strcmp(path + strlen(path) - 4, ".cub"), "not a .cub file");
  FILE *file = fopen(path, "r");
  need(file != NULL, "the scene cannot be opened");
  char line[MOST];
  int seen = 0, broken = 0;
  while (fgets(line, sizeof line, file)) {
    if (rows && is("lax")) broken = strchr(line, '\n') != NULL;
    line[strcspn(line, "\n")] = 0;
    if (!line[0] && !rows) continue;
    if (seen == (1 << elements) - 1) {
      need(rows < MOST, "the map is too large");
      strcpy(map[rows++], line);
      continue;
    }
    int element = 0;
    while (element < elements && strncmp(line, keywords[element], strlen(keywords[element]))) element++;
    need(element < elements && !(seen >> element & 1), "unknown or repeated element");
    seen |= 1 << element;
    const char *value = line + strlen(keywords[element]);
    read_element(element, value + strspn(value, " "));
  }
  fclose(file);
  need(!broken, "the map ends with an empty row");
  check_map();
}

static double half_view(void) { return is("wide") ? 1.42 : is("fancy") ? 1 : is("faces") ? 0.42 : 0.66; }

static void draw_column(int x) {
  double across = (2 * (x + 0.5) / width - 1) * half_view() * (is("reflected") ? -1 : 1);
  double east = sin(heading) + across * cos(heading), south = -cos(heading) + across * sin(heading), depth;
  int cell_x = (int)at_x, cell_y = (int)at_y, wall;
  do {
    double until_x = fabs((cell_x + (east > 0) - at_x) / east), until_y = fabs((cell_y + (south > 0) - at_y) / south);
    depth = fmin(until_x, until_y);
    wall = until_x < until_y ? (east > 0 ? EA : WE) : (south > 0 ? SO : NO);
    cell_x += (wall == EA) - (wall == WE);
    cell_y += (wall == SO) - (wall == NO);
  } while (!strchr("1 ", cell(cell_x, cell_y)));
  depths[x] = depth;
  int u = (int)(SIDE * (wall < WE ? at_x + depth * east : at_y + depth * south)) % SIDE;
  u = (wall == SO || wall == WE) && !is("mirrored") ? SIDE - 1 - u : u;
  double tall = (is("fancy") ? 0.8 : 1) * height / depth / (is("fisheye") ? hypot(1, across) : 1);
  const int *texture = textures[wall ^ (is("faces") || (is("swapped") && wall >= WE))];
  int shade = is("fancy") && wall >= WE, smear = is("smear"), above = is("inverted") ? F : C;
  for (int y = 0; y < height; y++) {
    double v = (y + 0.5 - height / 2.0) / tall + 0.5;
    uint32_t *pixel = &pixels[y * width + x];
    if (v >= 0 && v < 1) {
      int texel = texture[(int)(v * SIDE) * SIDE + u];
      *pixel = (uint32_t)(shade ? texel >> 1 & 0x7f7f7f : texel);
    } else if (!smear || !*pixel) {
      *pixel = (uint32_t)colours[v < 0 ? above : F + C - above];
    }
  }
}

static void draw_sprite(double ahead, double right) {
  double size = height / ahead, middle = width / 2.0 * (1 + right / ahead / half_view());
  for (int x = 0; x < width; x++) {
    double u = (x + 0.5 - middle) / size + 0.5;
    if (u < 0 || u >= 1 || (ahead > depths[x] && !is("xray"))) continue;
    for (int y = 0; y < height; y++) {
      double v = (y + 0.5 - height / 2.0) / size + 0.5;
      int texel = v < 0 || v >= 1 ? CLEAR : textures[S][(int)(v * SIDE) * SIDE + (int)(u * SIDE)];
      if (texel != CLEAR) pixels[y * width + x] = (uint32_t)texel;
    }
  }
}

/* A pass for each whole distance, from far to near, stands in for sorting. */
static void draw_sprites(void) {
  for (int far = is("unsorted") ? 0 : 20; far >= 0; far--) {
    for (int y = 0; y < rows; y++) {
      for (int x = 0; map[y][x]; x++) {
        if (map[y][x] != '2') continue;
        double east = x + 0.5 - at_x, south = y + 0.5 - at_y, ahead = east * sin(heading) - south * cos(heading);
        if (ahead > 0.1 && (is("unsorted") || (int)ahead == far)) {
          draw_sprite(ahead, east * cos(heading) + south * sin(heading));
        }
      }
    }
  }
}

static void draw(void) {
  for (int x = 0; x < width; x++) draw_column(x);
  if (!is("spriteless")) draw_sprites();
  int fancy = is("fancy"), bgr = is("bgr");
  for (int i = 0; i < width * height; i++) {
    int x = i % width, y = i / width, off_x = abs(x - width / 2), off_y = abs(y - height / 2);
    if (fancy && x < width / 5 && y < height / 4) pixels[i] = (x / 8 + y / 8) % 2 ? 0xff0000 : 0x00ff00;
    if (fancy && off_x * off_y == 0 && off_x + off_y < 6) pixels[i] = 0xff0000;
    if (bgr) pixels[i] = __builtin_bswap32(pixels[i]) >> 8;
  }
}

static void save(void) {
  uint32_t w = (uint32_t)width, h = (uint32_t)height, stride = is("unpadded") ? 3 * w : (3 * w + 3) & ~3u;
  uint32_t header[] = {54 + stride * h, 0, 54, 40, w, h, 1 | 24 << 16, 0, 0, 0, 0, 0, 0};
  FILE *file = fopen(is("album") ? "album/shots/shot.bmp" : is("unsaving") ? "absent/shot.bmp" : "shot.bmp", "wb");
  need(file != NULL, "the picture cannot be written");
  fputs(is("unsigned") ? "MB" : "BM", file);
  fwrite(header, sizeof header, 1, file);
  for (uint32_t row = 0; row < h; row++) {
    const uint32_t *line = pixels + w * (is("flipped") ? row : h - 1 - row);
    for (uint32_t i = 0; i < stride; i++) fputc(i < 3 * w ? (int)(line[i / 3] >> i % 3 * 8 & 0xff) : 0, file);
  }
  fclose(file);
}

static void press(KeySym key) {
  if (key == XK_Escape && is("stubborn")) raise(SIGABRT);
  if (key == XK_Escape) exit(0);
  double ahead = 0.25 * ((key == (is("french") ? XK_z : XK_w)) - (key == XK_s && !is("clumsy")));
  double right = 0.25 * ((key == XK_d) - (key == (is("french") ? XK_q : XK_a)));
  heading += 0.05 * ((key == XK_Right) - (key == XK_Left)) * (is("clumsy") ? -1 : 1);
  if (is("clumsy")) {
    heading += right / 5;
    right = 0;
  }
  at_x += ahead * sin(heading) + right * cos(heading);
  at_y += right * sin(heading) - ahead * cos(heading);
  draw();
}

/* As MLX42 programs do, it sees only the keys that are down when a frame begins. */
static void poll_keys(Display *display) {
  static const KeySym keys[] = {XK_Escape, XK_w, XK_a, XK_s, XK_d, XK_Left, XK_Right};
  char down[32];
  usleep(120000);
  XQueryKeymap(display, down);
  for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
    int code = XKeysymToKeycode(display, keys[i]);
    if (down[code / 8] >> code % 8 & 1) press(keys[i]);
  }
}

static void play(void) {
  const char *session = getenv("XDG_SESSION_TYPE");
  need(session && !strcmp(session, "x11"), "GLFW would look for Wayland");
  Display *display = XOpenDisplay(NULL);
  need(display != NULL, "there is no display");
  unsigned w = (unsigned)width, h = (unsigned)height;
  Window window = XCreateSimpleWindow(display, DefaultRootWindow(display), 30, 20, w, h, 0, 0, 0);
  XImage *image = XCreateImage(display, DefaultVisual(display, 0), 24, ZPixmap, 0, (char *)pixels, w, h, 32, 0);
  Atom close = XInternAtom(display, "WM_DELETE_WINDOW", False);
  XSetWMProtocols(display, window, &close, 1);
  XSelectInput(display, window, ExposureMask | KeyPressMask | (is("focused") ? FocusChangeMask : 0));
  XMapWindow(display, window);
  for (int maps = 0;;) {
    XEvent event;
    if (is("polling") && !XPending(display)) {
      poll_keys(display);
      event.type = NoExpose;
    } else {
      XNextEvent(display, &event);
    }
    if (event.type == ClientMessage && !is("stubborn")) return;
    if (event.type == KeyPress && !is("polling")) press(XLookupKeysym(&event.xkey, 0));
    if (event.type == Expose && maps++ > 0 && (is("stubborn") || is("focused"))) continue;
    if (event.type == FocusOut) continue;
    XPutImage(display, window, DefaultGC(display, 0), image, 0, 0, 0, 0, w, h);
  }
}

/* Every other start hangs. They are counted in a file beside the program. */
static void hang_by_turns(const char *program) {
  char path[4096];
  snprintf(path, sizeof path, "%s.starts", program);
  int file = open(path, O_WRONLY | O_CREAT | O_APPEND, 0600);
  if (write(file, "x", 1) == 1 && lseek(file, 0, SEEK_CUR) % 2) pause();
}

static void lose_memory(void) {
  for (int i = 0; i < 8; i++) {
    char *volatile lost = strdup(name);
    (void)lost;
  }
}

int main(int count, char **arguments) {
  name = strrchr(arguments[0], '/') ? strrchr(arguments[0], '/') : arguments[0];
  int saving = is("classic") && count == 3 && !strcmp(arguments[2], "--save");
  if (count == 1 && is("lax")) pause();
  if (is("flaky")) hang_by_turns(arguments[0]);
  if (is("usage") && count != 2 && !saving) return puts("usage: cub3D SCENE.cub") < 0;
  need(!is("armed") || !access("./weapons/gun.xpm", R_OK), "the gun is missing");
  need(count == 2 || saving, "usage: cub3D SCENE.cub");
  read_scene(arguments[1]);
  if (is("leaky")) lose_memory();
  draw();
  if (saving) {
    save();
  } else {
    play();
  }
  return 0;
}

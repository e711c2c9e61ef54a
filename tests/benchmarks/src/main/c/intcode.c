/* What the service is timed against: Intcode as fast as an interpreter in C makes it. Each instruction word has its own
 * label, each label jumps straight to the next, and nothing is checked.
 * The program is standard input and its inputs are the arguments. It prints its milliseconds and its steps. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int64_t memory[1 << 24];

#define POSITION(n) memory[ip[n]]
#define IMMEDIATE(n) ip[n]
#define RELATIVE(n) frame[ip[n]]
enum { POSITION, IMMEDIATE, RELATIVE };

/* Each family calls EACH(label, word, statement) for all of its words. */
#define BINARY(name, code, operator, a, b, t) \
    EACH(name##a##b##t, code + 100 * a + 1000 * b + 10000 * t, t(3) = a(1) operator b(2); ip += 4)
#define ARITHMETIC(a, b, t) \
    BINARY(add, 1, +, a, b, t) BINARY(mul, 2, *, a, b, t) BINARY(lt, 7, <, a, b, t) BINARY(eq, 8, ==, a, b, t)
#define JUMP(name, code, operator, a, b) \
    EACH(name##a##b, code + 100 * a + 1000 * b, ip = a(1) operator 0 ? memory + b(2) : ip + 3)
#define WITH_SECOND(a, b) \
    ARITHMETIC(a, b, POSITION) ARITHMETIC(a, b, RELATIVE) JUMP(jnz, 5, !=, a, b) JUMP(jz, 6, ==, a, b)
#define WITH_FIRST(a) \
    WITH_SECOND(a, POSITION) WITH_SECOND(a, IMMEDIATE) WITH_SECOND(a, RELATIVE) \
    EACH(in##a, 3 + 100 * a, if (!*++argv) return 1; a(1) = strtoll(*argv, NULL, 10); ip += 2) \
    EACH(out##a, 4 + 100 * a, output = a(1); ip += 2) \
    EACH(arb##a, 9 + 100 * a, frame += a(1); ip += 2)
#define ALL WITH_FIRST(POSITION) WITH_FIRST(IMMEDIATE) WITH_FIRST(RELATIVE)

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

int main(int argc, char **argv) {
#define EACH(label, word, statement) [word] = &&label,
    static const void *labels[] = {ALL[99] = &&halt};
#undef EACH
    long long value;
    for (size_t address = 0; scanf("%lld,", &value) == 1; address++) memory[address] = value;

    int64_t *ip = memory, *frame = memory, output = 0, steps = 1;
    double start = milliseconds();
    goto *labels[*ip];
#define EACH(label, word, statement) label: statement; steps++; goto *labels[*ip];
    ALL
halt:
    printf("%f %lld %lld\n", milliseconds() - start, (long long)steps, (long long)output);
    return 0;
}

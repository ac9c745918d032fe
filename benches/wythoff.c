/* 51nod 1185 as a contestant would tune it: block reads and writes, eight digits at a time, and no
   checks. It expects a count, then lines of two numbers with one byte after each. Little-endian. */
#include <stdint.h>
#include <string.h>
#include <unistd.h>

enum { BLOCK = 1 << 16, LONGEST_LINE = 64 };
static char input[BLOCK + 2 * LONGEST_LINE], output[BLOCK];

static inline uint64_t read_number(char **cursor) {
    char *at = *cursor;
    uint64_t value = 0, word;
    for (;; at += 8) {
        memcpy(&word, at, 8);
        /* Digits have bit 4 set; blanks and line ends do not. */
        if (~word & 0x1010101010101010) break;
        word = (word & 0x0F0F0F0F0F0F0F0F) * 2561 >> 8;
        word = (word & 0x00FF00FF00FF00FF) * 6553601 >> 16;
        value = value * 100000000 + ((word & 0x0000FFFF0000FFFF) * 42949672960001 >> 32);
    }
    while (*at >= '0') value = value * 10 + (*at++ - '0');
    *cursor = at + 1;
    return value;
}

/* Moves the unread bytes to the front, and fills the block behind them. */
static char *refill(char *at, char *end) {
    memmove(input, at, end - at);
    end = input + (end - at);
    ssize_t got = read(0, end, BLOCK);
    if (got > 0) end += got;
    *end = 0;
    return end;
}

int main(void) {
    char *at = input, *end = refill(input, input), *out = output;
    for (uint64_t cases = read_number(&at); cases > 0; cases--) {
        if (end - at < LONGEST_LINE) end = refill(at, end), at = input;
        uint64_t a = read_number(&at), b = read_number(&at);
        uint64_t smaller = a < b ? a : b, gap = a + b - 2 * smaller;
        unsigned __int128 wide = gap;
        uint64_t extra = (wide * 0x9e3779b97f4a7c15 + (wide * 0xf39cc0605cedc834 >> 64)) >> 64;
        *out++ = 'A' + (gap + extra == smaller);
        *out++ = '\n';
        if (out == output + BLOCK || cases == 1) {
            if (write(1, output, out - output) < 0) return 1;
            out = output;
        }
    }
    return 0;
}

/* Preloaded into the line: shifts its wall clock and breaks its records' disk, as the file $RIG_STAGE says. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

static struct { double wall_clock_shift, weld_began; int weld_seed, kind, recipe; char fault[40]; } *stage;

static void set_up(void) {
    if (!stage) stage = mmap(0, sizeof *stage, PROT_READ, MAP_SHARED, open(getenv("RIG_STAGE"), O_RDONLY), 0);
}

#define REAL(name) static __typeof__(name) *real; if (!real) real = dlsym(RTLD_NEXT, #name); set_up()

static int strikes(const char *fault, int file) {
    char link[40], path[4096] = {0};
    if (strcmp(stage->fault, fault)) return 0;
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    return readlink(link, path, sizeof path - 1) > 0 && strstr(path, "/records/");
}

static int refuses(int file) {
    if (strikes("disk is full", file)) return errno = ENOSPC;
    if (strikes("disk is read-only", file)) return errno = EROFS;
    return 0;
}

static void dawdle(int file) {
    for (int waited = 0; waited < 200 && strikes("disk is slow", file); waited++) usleep(10000);
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    REAL(clock_gettime);
    int failed = real(clock, time);
    if (clock == CLOCK_REALTIME) time->tv_sec += (time_t)stage->wall_clock_shift;
    return failed;
}

ssize_t write(int file, const void *data, size_t size) {
    REAL(write);
    return refuses(file) ? -1 : real(file, data, size);
}

ssize_t pwrite64(int file, const void *data, size_t size, off64_t offset) {
    REAL(pwrite64);
    return refuses(file) ? -1 : real(file, data, size, offset);
}

int fsync(int file) {
    REAL(fsync);
    dawdle(file);
    return real(file);
}

int fdatasync(int file) {
    REAL(fdatasync);
    dawdle(file);
    return real(file);
}

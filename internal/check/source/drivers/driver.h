/* The driver that check puts before a learner's C or C++ file. It calls one function of that file.
 *
 * It reads one request, and writes the function's result after a mark. The request is the number of the function, the
 * place at which to call it, and then its arguments.
 * After the file comes horsewalk_call, which is made for it. This header is both C and C++. */
#include <stdio.h>
#ifdef _WIN32
#define HORSEWALK_NULL "NUL"
#define HORSEWALK_DUP "_dup"
#else
#define HORSEWALK_NULL "/dev/null"
#define HORSEWALK_DUP "dup"
#endif

/* This is dup under another name. Its header would take names such as link and read, which the file may use,
 * and a declaration of dup itself would clash with that header's if the file includes it. */
#define HORSEWALK_QUOTED(word) #word
#define HORSEWALK_EXPANDED(word) HORSEWALK_QUOTED(word)
int horsewalk_dup(int) __asm__(HORSEWALK_EXPANDED(__USER_LABEL_PREFIX__) HORSEWALK_DUP);

typedef long long horsewalk_number;

static void horsewalk_call(horsewalk_number function, horsewalk_number *arguments);

static FILE *horsewalk_replies;
static horsewalk_number horsewalk_function, horsewalk_place, horsewalk_arguments[8];

/* This keeps standard output for the reply, and discards whatever the file prints from now on. */
static void horsewalk_read_request(void) {
    size_t count = 0;
    horsewalk_replies = fdopen(horsewalk_dup(fileno(stdout)), "w");
    if (!horsewalk_replies || !freopen(HORSEWALK_NULL, "w", stdout) ||
        scanf("%lld %lld", &horsewalk_function, &horsewalk_place) != 2) {
        __builtin_exit(2);
    }
    while (count < 8 && scanf("%lld", &horsewalk_arguments[count]) == 1) {
        count++;
    }
}

/* This is called at the top of main with 0. If main is to prepare for the function, it is called with 1 by the
 * function or at the end of main. At the place that the request names, it answers and exits. */
static void horsewalk_start(horsewalk_number place) {
    if (!horsewalk_replies) {
        horsewalk_read_request();
    }
    if (place == horsewalk_place) {
        horsewalk_place = -1;
        horsewalk_call(horsewalk_function, horsewalk_arguments);
        __builtin_exit(fclose(horsewalk_replies) != 0);
    }
}

static inline void horsewalk_end(char *unused) {
    (void)unused;
    horsewalk_start(1);
}

static inline void horsewalk_text(const char *text) { fprintf(horsewalk_replies, "\036horsewalk %s\n", text); }

#ifdef __SIZEOF_INT128__
__extension__ typedef unsigned __int128 horsewalk_widest;
#else
typedef unsigned long long horsewalk_widest;
#endif

static inline void horsewalk_integer(int negative, horsewalk_widest n) {
    char digits[48] = {0};
    char *first = digits + sizeof digits - 1;
    n = negative ? -n : n;
    do {
        *--first = (char)('0' + n % 10);
        n /= 10;
    } while (n != 0);
    if (negative) {
        *--first = '-';
    }
    horsewalk_text(first);
}

/* A whole number is written in full with no point, and any other with 17 digits. */
static inline void horsewalk_float(long double x) {
    int whole = x > 1e18L || x < -1e18L || (x == x && x == (long double)(long long)x);
    fprintf(horsewalk_replies, whole ? "\036horsewalk %.0Lf\n" : "\036horsewalk %.17Lg\n", x);
}

/* Half of 1 is 0 in an integer type, and not in a floating-point one. */
#define HORSEWALK_NUMBER(call)                                             \
    do {                                                                   \
        __typeof__(call) horsewalk_n = (call);                             \
        if ((__typeof__(horsewalk_n))1 / 2 != 0) {                         \
            horsewalk_float((long double)horsewalk_n);                     \
        } else {                                                           \
            horsewalk_integer(horsewalk_n < 0, (horsewalk_widest)horsewalk_n); \
        }                                                                  \
    } while (0)

/* A string of digits, or a class of big numbers. The file's unit includes <sstream> if it has one. */
#define HORSEWALK_STREAMED(call)                           \
    do {                                                   \
        std::ostringstream horsewalk_out;                  \
        auto horsewalk_n = (call);                         \
        horsewalk_out << horsewalk_n;                      \
        horsewalk_text(horsewalk_out.str().c_str());       \
    } while (0)

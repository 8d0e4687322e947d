/* What check puts before every C or C++ file, for the edits in c_habits.go. It includes nothing, and so takes no name
 * that the file may use. */
#define HORSEWALK_FREOPEN(name, mode, stream) (stream)
#define HORSEWALK_FREOPEN_S(result, name, mode, stream) (*(result) = (stream), 0)
#define HORSEWALK_FOPEN_S(result, name, mode) ((*(result) = fopen(name, mode)) == 0)

/* Microsoft's gets_s takes the size of the line, which C++ may leave out for an array. */
#define HORSEWALK_FGETS(line, size, ...) fgets(line, size, stdin)
#define HORSEWALK_GETS_S(line, ...) HORSEWALK_FGETS(line, ##__VA_ARGS__, sizeof(line), 0)

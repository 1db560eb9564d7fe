// The Arena solver's inner loops. It knows no rule of the game: graph.ts describes what it is given.
//
// The table holds W, the chance of the fighter who is not to move, as a whole number out of CERTAIN:
//
//   W = the least, over the mover's moves, of 1 - the sum, over the move's outcomes, of chance * W'
//
// where W' is the mover's own chance at the position that the outcome leads to.
//
// Positions with the same total health form a diagonal. An outcome leads to a lower diagonal, to an earlier layer, or
// to the same healths in another mode. So the cells of one diagonal do not depend on each other, and are solved four
// at a time. Cell i of diagonal d has the healths i + 1 across the grid and d - i + 1 down it.

#include <stdbool.h>
#include <stdint.h>
#include <wasm_simd128.h>

#define EXPORT(name) __attribute__((export_name(#name))) name

enum { CERTAIN = 1000000000, PAGE_BYTES = 1 << 16 };
// A vector holds four whole numbers, and each round of a loop takes two vectors. A loop may run past its last cell.
enum { LANES = 4, BLOCK = 2 * LANES };
enum { ACROSS, DOWN };
// A change smaller than this, out of CERTAIN, does not send a loop round again.
enum { SETTLED = 8 };
enum { MOST_CHANGES = 4, MOST_SEGMENTS = 24 };

#define INLINE static inline __attribute__((always_inline))

static inline int least(int a, int b) { return a < b ? a : b; }
static inline int most(int a, int b) { return a > b ? a : b; }

// ---- What sweep.ts writes into the memory. It must keep the order of these fields.

typedef struct {
  int axis, by;
} HealthChange;

typedef struct {
  int count, stride, next_mover_axis, moves_again, keeps_health, change_count;
  HealthChange changes[MOST_CHANGES];
} RollGroup;

// The healths, along one axis, at which a move can be made.
typedef struct {
  int axis, least, most;
} Band;

typedef struct {
  int width, height, modes, groups;
  const int *first_move, *first_branch, *next_mode, *roll_set_of, *band_of, *loop_end, *shared_line, *first_group;
  const RollGroup *group;
  const double *chance_of_group;
  const Band *band;
} Graph;

static Graph graph;

// ---- Memory. Nothing is freed until the next solve starts afresh.

extern char __heap_base;
static uintptr_t first_free;

void EXPORT(reset)(void) { first_free = (uintptr_t)&__heap_base; }

extern __attribute__((import_module("host"), import_name("out_of_memory"))) void out_of_memory(void);

// There is room after each block for a round of a loop that starts at its last item.
void *EXPORT(reserve)(uintptr_t bytes) {
  const uintptr_t start = first_free;
  first_free += (bytes + BLOCK * sizeof(double) + 15) & ~(uintptr_t)15;
  const int lacking = first_free / PAGE_BYTES + 1 - __builtin_wasm_memory_size(0);
  if (first_free < start || (lacking > 0 && __builtin_wasm_memory_grow(0, lacking) == (uintptr_t)-1)) out_of_memory();
  return (void *)start;
}

// A line has a value for each cell of the diagonal in hand.
#define NEW_LINE(type) ((type *)reserve(graph.width * sizeof(type)))

static int *table;
static int *lost, *won, *gathered, *best, *unbanded;
static double *total;

// The diagonal in hand: its number, its first cell, and how many it has.
static int diagonal, first_cell, cells;

// Diagonals wrap round into rows, and a row holds all the modes side by side. graph.ts reads it the same way.
static inline int *place_of(int across, int down) {
  return table + (across + down - 2) % graph.height * graph.modes * graph.width + across - 1;
}

// ---- Where one roll leads from each cell of the diagonal. That is the same for every mode, so it is found once.

// Cells whose outcomes lie at even steps in the table, or all end the battle alike.
typedef struct {
  const int *start;
  int length, step;
  // The distance from one mode's values to the next one's. It is 0 once the battle is over.
  int per_mode;
} Segment;

// Follows a group's changes from one pair of healths, with `extra` added to the first change. The segment goes on
// along the diagonal until a fighter falls who did not, or reaches full health, or the table wraps round.
static Segment follow(const RollGroup *group, int extra, int across, int down, int length) {
  const int full[] = {graph.width, graph.height};
  int health[] = {across, down}, slope[] = {1, -1};
  for (int at = 0; at < group->change_count; at++) {
    const int axis = group->changes[at].axis;
    const int now = health[axis] += group->changes[at].by + (at == 0 ? extra : 0);
    if (now <= 0) {
      if (slope[axis] > 0) length = least(length, 1 - now);
      return (Segment){axis == group->next_mover_axis ? won : lost, length, 1, 0};
    }
    if (now > full[axis]) {
      if (slope[axis] < 0) length = least(length, now - full[axis]);
      health[axis] = full[axis];
      slope[axis] = 0;
    } else if (slope[axis] != 0) {
      length = least(length, slope[axis] > 0 ? full[axis] - now + 1 : now);
    }
  }
  const int row = (health[ACROSS] + health[DOWN] - 2) % graph.height, row_slope = slope[ACROSS] + slope[DOWN];
  if (row_slope != 0) length = least(length, row_slope > 0 ? graph.height - row : row + 1);
  const int step = row_slope * graph.modes * graph.width + slope[ACROSS];
  return (Segment){place_of(health[ACROSS], health[DOWN]), length, step, graph.width};
}

// More than two rolls form a window on a line of the grid. From one health to the next, one value enters the window
// and one leaves it, so each line keeps a running sum, and a wide range costs no more than a narrow one.
static inline bool is_window(const RollGroup *group) { return group->count > 2; }

// With rolls `gap` apart, a line comes to every gap-th diagonal, so that many sets of sums take turns.
static inline int gap_of(const RollGroup *group) { return __builtin_abs(group->stride); }

// Before a set is room for its starting sums, which also takes what the set before it writes past its end.
static inline int lead_of(const RollGroup *group) { return most(gap_of(group), BLOCK - 1); }
static inline int sums_in_set(const RollGroup *group) { return lead_of(group) + graph.width; }

// Two rolls of a group, along the whole diagonal. For a window they are the one that enters and the one that has just
// left. Otherwise they are the first and the last.
typedef struct {
  int diagonal, sums_at, count;
  Segment one[MOST_SEGMENTS], other[MOST_SEGMENTS];
} Route;

static Route *route_of_group;

static void find_route(Route *route, const RollGroup *group) {
  const int span = (group->count - 1) * group->stride, gap = is_window(group) ? gap_of(group) : 0;
  route->diagonal = diagonal;
  route->sums_at = gap ? diagonal % gap * sums_in_set(group) + lead_of(group) : 0;
  route->count = 0;
  for (int cell = first_cell, end = first_cell + cells; cell < end; route->count++) {
    const int across = cell + 1, down = diagonal - cell + 1;
    Segment one = follow(group, most(0, span), across, down, end - cell), other = {lost, one.length, 1, 0};
    if (group->count > 1) other = follow(group, least(0, span) - gap, across, down, one.length);
    cell += one.length = other.length;
    route->one[route->count] = one;
    route->other[route->count] = other;
  }
}

// Fills `gathered` with a mode's values for the one roll, plus or minus those for the other.
INLINE void gather(const Route *route, int mode, bool subtracts) {
  int *to = gathered;
  for (int at = 0, count = route->count; at < count; at++) {
    const Segment a = route->one[at], b = route->other[at];
    const int *one = a.start + mode * a.per_mode, *other = b.start + mode * b.per_mode;
    if (a.step == 1 && b.step == 1)
      for (int i = 0; i < a.length; i += BLOCK) {
#pragma unroll
        for (int lane = 0; lane < BLOCK; lane += LANES) {
          const v128_t x = wasm_v128_load(one + i + lane), y = wasm_v128_load(other + i + lane);
          wasm_v128_store(to + i + lane, subtracts ? wasm_i32x4_sub(x, y) : wasm_i32x4_add(x, y));
        }
      }
    else
      for (int i = 0; i < a.length; i++) to[i] = one[i * a.step] + (subtracts ? -other[i * b.step] : other[i * b.step]);
    to += a.length;
  }
}

// A window's sum just before its line enters the grid, where the health that it changes is 0 or less.
static double starting_sum(const RollGroup *group, int mode, int across, int down) {
  const HealthChange first = group->changes[0];
  if (first.by <= 0 && group->stride < 0) return first.axis == group->next_mover_axis ? (double)CERTAIN * group->count : 0;
  double sum = 0;
  for (int roll = 0; roll < group->count; roll++) {
    const Segment place = follow(group, roll * group->stride, across, down, 1);
    sum += place.start[mode * place.per_mode];
  }
  return sum;
}

// ---- What one group of rolls takes from a move's worth.

// Four doubles, as two vectors.
typedef struct {
  v128_t low, high;
} Doubles;

static inline Doubles load(const double *from) { return (Doubles){wasm_v128_load(from), wasm_v128_load(from + 2)}; }

static inline void store(double *to, Doubles four) {
  wasm_v128_store(to, four.low);
  wasm_v128_store(to + 2, four.high);
}

static inline Doubles to_doubles(v128_t ints) {
  const v128_t high = wasm_i64x2_shuffle(ints, ints, 1, 1);
  return (Doubles){wasm_f64x2_convert_low_i32x4(ints), wasm_f64x2_convert_low_i32x4(high)};
}

static inline Doubles plus(Doubles a, Doubles b) {
  return (Doubles){wasm_f64x2_add(a.low, b.low), wasm_f64x2_add(a.high, b.high)};
}

static inline Doubles times(Doubles a, v128_t by) { return (Doubles){wasm_f64x2_mul(a.low, by), wasm_f64x2_mul(a.high, by)}; }

static inline Doubles all(double value) { return (Doubles){wasm_f64x2_splat(value), wasm_f64x2_splat(value)}; }

// Adding 1.5 * 2^52 leaves the nearest whole number in a double's low bits, sooner than a conversion does.
static inline v128_t rounded(Doubles four) {
  const Doubles shifted = plus(four, all(0x1.8p52));
  return wasm_i32x4_shuffle(shifted.low, shifted.high, 0, 2, 4, 6);
}

// The foe's chance after a move, as far as it has been summed: `constant`, plus the line if there is one.
typedef struct {
  double constant;
  const double *line;
} Worth;

// Where a move's worth goes once it is whole: `out` becomes the lesser of it and `rival`.
typedef struct {
  int *out;
  const int *rival;
} Contest;

// Adds weight * value to the worth in each cell. The value is `gathered`, or for a window its running sum after that.
// The result goes to the contest if `settles`, and else to `total`. The flags are known wherever this is inlined.
INLINE void add_values(Worth worth, double weight, const double *old_sums, double *sums, Contest contest, bool has_sums,
                       bool has_line, bool settles) {
  const Doubles constant = all(worth.constant);
  const v128_t weights = wasm_f64x2_splat(weight);
  const int *const values = gathered;
  double *const partial = total;
  // From the top, so that each old sum is read before a new one takes its place.
  for (int block = (cells - 1) & -BLOCK; block >= 0; block -= BLOCK) {
#pragma unroll
    for (int lane = BLOCK - LANES; lane >= 0; lane -= LANES) {
      Doubles value = to_doubles(wasm_v128_load(values + block + lane));
      if (has_sums) store(sums + block + lane, value = plus(value, load(old_sums + block + lane)));
      value = times(value, weights);
      if (has_line) value = plus(value, load(worth.line + block + lane));
      if (settles)
        wasm_v128_store(contest.out + block + lane, wasm_i32x4_min(rounded(plus(value, constant)), wasm_v128_load(contest.rival + block + lane)));
      else store(partial + block + lane, value);
    }
  }
}

INLINE void add_values_as_needed(Worth worth, double weight, const double *old_sums, double *sums, Contest contest, bool has_sums) {
  if (worth.line && contest.out) add_values(worth, weight, old_sums, sums, contest, has_sums, true, true);
  else if (worth.line) add_values(worth, weight, old_sums, sums, contest, has_sums, true, false);
  else if (contest.out) add_values(worth, weight, old_sums, sums, contest, has_sums, false, true);
  else add_values(worth, weight, old_sums, sums, contest, has_sums, false, false);
}

// Where the next window's sums lie. Every diagonal meets a layer's windows in the same order.
static double *next_sums;

// Takes one group's share from the worth. With a contest, it is the move's last.
INLINE Worth add_group(Worth worth, int number, int mode, Contest contest) {
  const RollGroup *group = graph.group + number;
  Route *const route = route_of_group + number;
  if (route->diagonal != diagonal) find_route(route, group);
  // Where the same fighter moves again, the table has the foe's chance, and the mover's is what is left of it.
  const double chance = graph.chance_of_group[number], weight = group->moves_again ? chance : -chance;
  if (group->moves_again) worth.constant -= chance * group->count * CERTAIN;

  if (is_window(group)) {
    const int gap = gap_of(group);
    const bool is_across = group->changes[0].axis == ACROSS;
    double *const sums = next_sums + route->sums_at + first_cell;
    next_sums += gap * sums_in_set(group);
    // A line across the grid is `gap` cells further along each time. One down the grid keeps its cell.
    double *const old_sums = is_across ? sums - gap : sums;
    for (int health = 1; health <= gap; health++) {
      const int cell = is_across ? health - 1 : diagonal + 1 - health, i = cell - first_cell;
      const int across = cell + 1 - (is_across ? gap : 0), down = diagonal - cell + 1 - (is_across ? 0 : gap);
      if (i >= 0 && i < cells) old_sums[i] = starting_sum(group, mode, across, down);
    }
    gather(route, mode, true);
    add_values_as_needed(worth, weight, old_sums, sums, contest, true);
  } else {
    gather(route, mode, false);
    add_values_as_needed(worth, weight, 0, 0, contest, false);
  }
  return (Worth){worth.constant, total};
}

// ---- Moves and modes.

// The modes from `from` up to `to`. Within a loop they lead back to each other with no health changed.
typedef struct {
  int from, to;
} Modes;

static inline bool stays_in(Modes loop, int branch) {
  const int next = graph.next_mode[branch];
  return next >= loop.from && next < loop.to && graph.group[graph.first_group[graph.roll_set_of[branch]]].keeps_health;
}

static const Worth NOTHING_TAKEN = {CERTAIN, 0};
static const Contest NO_CONTEST = {0, 0};
static const Modes NO_LOOP = {0, 0};

// Takes from the worth the branches of a move that stay in the loop, or else those that do not. With a contest, there
// must be at least one.
static Worth add_branches(Worth worth, int move, Modes loop, bool staying, Contest contest) {
  int last = graph.first_branch[move + 1] - 1;
  while (contest.out && stays_in(loop, last) != staying) last--;
  for (int branch = graph.first_branch[move]; branch <= last; branch++) {
    if (stays_in(loop, branch) != staying) continue;
    const int set = graph.roll_set_of[branch], end = graph.first_group[set + 1];
    for (int number = graph.first_group[set]; number < end; number++)
      worth = add_group(worth, number, graph.next_mode[branch], branch == last && number == end - 1 ? contest : NO_CONTEST);
  }
  return worth;
}

// Makes a move's worth whole, and enters it in the contest wherever the move can be made.
INLINE void finish_move(Worth worth, int move, Modes loop, bool staying, Contest contest) {
  if (!graph.band_of[move]) {
    add_branches(worth, move, loop, staying, contest);
    return;
  }
  add_branches(worth, move, loop, staying, (Contest){unbanded, contest.rival});
  const Band band = graph.band[graph.band_of[move] - 1];
  const int from = (band.axis == ACROSS ? band.least - 1 : diagonal + 1 - band.most) - first_cell;
  const int to = from + band.most - band.least;
  for (int i = 0, length = cells; i < length; i++) contest.out[i] = i >= from && i <= to ? unbanded[i] : contest.rival[i];
}

static int *diagonal_in_table;

// Another diagonal shares the row, so this writes no cell past the end.
static inline void put(int mode, const int *line) {
  int *const to = diagonal_in_table + mode * graph.width;
  const int length = cells;
  if (length < LANES) {
    for (int i = 0; i < length; i++) to[i] = line[i];
    return;
  }
  for (int i = 0; i < length - LANES; i += LANES) wasm_v128_store(to + i, wasm_v128_load(line + i));
  wasm_v128_store(to + length - LANES, wasm_v128_load(line + length - LANES));
}

static inline int padded_cells(void) { return (cells + BLOCK - 1) & -BLOCK; }

// The worths of moves that several modes have. duplicate-moves.ts says which.
static int *shared_lines;

static void solve_mode(int mode) {
  const int *rival = won;
  for (int move = graph.first_move[mode]; move < graph.first_move[mode + 1]; move++) {
    const int shared = graph.shared_line[move];
    if (shared == 0) {
      finish_move(NOTHING_TAKEN, move, NO_LOOP, false, (Contest){best, rival});
      rival = best;
      continue;
    }
    int *const line = shared_lines + (__builtin_abs(shared) - 1) * padded_cells(), *const out = best;
    if (shared > 0) finish_move(NOTHING_TAKEN, move, NO_LOOP, false, (Contest){line, won});
    if (rival != won)
      for (int i = 0, length = cells; i < length; i += LANES)
        wasm_v128_store(out + i, wasm_i32x4_min(wasm_v128_load(line + i), wasm_v128_load(rival + i)));
    rival = rival == won ? line : out;
  }
  put(mode, rival);
}

// ---- Loops. What leaves a loop is summed once. Its modes are then solved in turn until none of them changes.

typedef struct {
  // The least that its moves which never stay are worth, and then a line for each move that may.
  int *ceiling;
  int first_kept;
  int changed_at, solved_at;
} LoopMode;

typedef struct {
  int move;
  Worth leaving;
} LoopMove;

static LoopMode *loop_modes;
static LoopMove *loop_moves;
static char *loop_lines;

static bool may_stay(Modes loop, int move) {
  for (int branch = graph.first_branch[move]; branch < graph.first_branch[move + 1]; branch++)
    if (stays_in(loop, branch)) return true;
  return false;
}

static void sum_what_leaves(Modes loop) {
  char *room = loop_lines;
  int kept = 0;
  for (int mode = loop.from; mode < loop.to; mode++) {
    int *const ceiling = (int *)room;
    room += padded_cells() * sizeof(int);
    loop_modes[mode - loop.from] = (LoopMode){ceiling, kept, 0, 0};
    for (int i = 0; i < cells; i += LANES) wasm_v128_store(ceiling + i, wasm_i32x4_splat(CERTAIN));
    for (int move = graph.first_move[mode]; move < graph.first_move[mode + 1]; move++) {
      if (!may_stay(loop, move)) {
        finish_move(NOTHING_TAKEN, move, loop, false, (Contest){ceiling, ceiling});
        continue;
      }
      Worth leaving = add_branches(NOTHING_TAKEN, move, loop, false, NO_CONTEST);
      if (leaving.line) {
        for (int i = 0; i < cells; i += LANES) store((double *)room + i, load(leaving.line + i));
        leaving.line = (double *)room;
        room += padded_cells() * sizeof(double);
      }
      loop_moves[kept++] = (LoopMove){move, leaving};
    }
    // It is also the first guess.
    put(mode, ceiling);
  }
  loop_modes[loop.to - loop.from].first_kept = kept;
}

static bool reads_newer(Modes loop, const LoopMode *member) {
  for (int kept = member->first_kept; kept < member[1].first_kept; kept++) {
    const int move = loop_moves[kept].move;
    for (int branch = graph.first_branch[move]; branch < graph.first_branch[move + 1]; branch++)
      if (stays_in(loop, branch) && loop_modes[graph.next_mode[branch] - loop.from].changed_at >= member->solved_at)
        return true;
  }
  return false;
}

static bool differs_from_table(int mode, const int *line) {
  const int *const held = diagonal_in_table + mode * graph.width;
  v128_t largest = wasm_i32x4_splat(0);
  int i = 0;
  for (; i + LANES <= cells; i += LANES)
    largest = wasm_i32x4_max(largest, wasm_i32x4_abs(wasm_i32x4_sub(wasm_v128_load(held + i), wasm_v128_load(line + i))));
  bool differs = wasm_v128_any_true(wasm_i32x4_ge(largest, wasm_i32x4_splat(SETTLED)));
  for (; i < cells; i++) differs |= __builtin_abs(held[i] - line[i]) >= SETTLED;
  return differs;
}

static void solve_loop(Modes loop) {
  sum_what_leaves(loop);
  int time = 0;
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (int mode = loop.from; mode < loop.to; mode++) {
      LoopMode *const member = loop_modes + (mode - loop.from);
      if (!reads_newer(loop, member)) continue;
      member->solved_at = ++time;
      const int *rival = member->ceiling;
      for (int kept = member->first_kept; kept < member[1].first_kept; kept++, rival = best)
        finish_move(loop_moves[kept].leaving, loop_moves[kept].move, loop, true, (Contest){best, rival});
      if (differs_from_table(mode, best)) {
        member->changed_at = time;
        has_changed = true;
      }
      put(mode, best);
    }
  }
}

// ---- What sweep.ts calls.

static uintptr_t start_of_layer;
static Modes layer;
static double *sums_of_layer;

// Gives the table, whose values are yet to be solved.
int *EXPORT(begin)(const Graph *given) {
  graph = *given;
  table = reserve((uintptr_t)graph.width * graph.height * graph.modes * sizeof(int));
  route_of_group = reserve(graph.groups * sizeof(Route));
  lost = NEW_LINE(int), won = NEW_LINE(int), best = NEW_LINE(int);
  gathered = NEW_LINE(int), unbanded = NEW_LINE(int);
  total = NEW_LINE(double);
  for (int i = 0; i < graph.width + BLOCK; i++) lost[i] = 0, won[i] = CERTAIN;
  start_of_layer = first_free;
  return table;
}

static int sums_for(int move) {
  int sums = 0;
  for (int branch = graph.first_branch[move]; branch < graph.first_branch[move + 1]; branch++) {
    const int set = graph.roll_set_of[branch];
    for (int number = graph.first_group[set]; number < graph.first_group[set + 1]; number++)
      if (is_window(graph.group + number)) sums += gap_of(graph.group + number) * sums_in_set(graph.group + number);
  }
  return sums;
}

void EXPORT(begin_layer)(int from, int to) {
  layer = (Modes){from, to};
  first_free = start_of_layer;
  for (int number = 0; number < graph.groups; number++) route_of_group[number].diagonal = -1;

  uintptr_t sums = 0;
  int lines = 0;
  for (int move = graph.first_move[from]; move < graph.first_move[to]; move++) {
    lines = most(lines, graph.shared_line[move]);
    if (graph.shared_line[move] >= 0) sums += sums_for(move);
  }
  sums_of_layer = reserve(sums * sizeof(double));
  shared_lines = reserve((uintptr_t)lines * (graph.width + BLOCK) * sizeof(int));

  int modes = 0, moves = 0;
  for (int mode = from; mode < to; mode++) {
    modes = most(modes, graph.loop_end[mode] - mode);
    if (graph.loop_end[mode]) moves = most(moves, graph.first_move[graph.loop_end[mode]] - graph.first_move[mode]);
  }
  loop_modes = reserve((modes + 1) * sizeof(LoopMode));
  loop_moves = reserve(moves * sizeof(LoopMove));
  loop_lines = reserve((uintptr_t)(graph.width + BLOCK) * (modes * sizeof(int) + moves * sizeof(double)));
}

// Each call must go on from where the last one ended.
void EXPORT(solve_diagonals)(int from, int to) {
  for (diagonal = from; diagonal < to; diagonal++) {
    first_cell = most(0, diagonal - graph.height + 1);
    cells = least(graph.width, diagonal + 1) - first_cell;
    diagonal_in_table = place_of(first_cell + 1, diagonal - first_cell + 1);
    next_sums = sums_of_layer;
    for (int mode = layer.from; mode < layer.to;) {
      const int loop_end = graph.loop_end[mode];
      if (loop_end) solve_loop((Modes){mode, loop_end});
      else solve_mode(mode);
      mode = loop_end ? loop_end : mode + 1;
    }
  }
}

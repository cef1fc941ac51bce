// The benchmark's baseline: scanf, printf, and a fast general matching on adjacency arrays,
// Karp-Sipser and then Pothen-Fan. It does not validate its input, and needs a large stack.
#include <algorithm>
#include <cstdio>

namespace {

constexpr int kMaxCellCount = 1000 * 1000;
constexpr int kNone = -1;

// Row segments are the vertices below `row_count`, and column segments those from there on.
int row_count;
int vertex_count;
int offsets[kMaxCellCount + 2];
int targets[2 * kMaxCellCount];
int mate[kMaxCellCount + 1];
int degree[kMaxCellCount + 1];  // The number of unmatched neighbours.
int degree_one_stack[kMaxCellCount + 1];
int degree_one_count;
int lookahead[kMaxCellCount];    // A row's first edge that may still lead to a free column.
int visit_phase[kMaxCellCount];  // The last phase that visited a row.

// Reads the edges from the rows, with columns numbered from 0.
bool read_graph() {
  int size = 0;
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): as in a contest solution.
  if (std::scanf("%d", &size) != 1 || size == 0) return false;
  int column_of_x[1000];
  char text[2][1002];
  std::fill_n(text[1], size + 1, 'X');
  int cell_count = 0;
  int column_count = row_count = 0;
  for (int y = 0; y < size; ++y) {
    char* const line = text[y % 2];
    const char* const above = text[1 - y % 2];
    line[0] = 'X';
    if (std::scanf("%1000s", line + 1) != 1) return false;
    for (int x = 0; x < size; ++x) {
      if (line[x + 1] != '.') continue;
      if (line[x] != '.') offsets[row_count++] = cell_count;
      if (above[x + 1] != '.') column_of_x[x] = column_count++;
      targets[cell_count++] = column_of_x[x];
    }
  }
  offsets[row_count] = cell_count;
  vertex_count = row_count + column_count;
  return true;
}

void add_reverse_edges() {
  const int cell_count = offsets[row_count];
  std::fill(degree + row_count, degree + vertex_count, 0);
  for (int edge = 0; edge < cell_count; ++edge) ++degree[targets[edge] += row_count];
  for (int column = row_count, end = cell_count; column < vertex_count; ++column) {
    offsets[column] = end += degree[column];
  }
  offsets[vertex_count] = 2 * cell_count;
  for (int row = row_count - 1, end = cell_count; row >= 0; end = offsets[row--]) {
    degree[row] = end - offsets[row];
    for (int edge = offsets[row]; edge < end; ++edge) targets[--offsets[targets[edge]]] = row;
  }
}

// Matches a vertex with its first unmatched neighbour, if both exist.
void match_vertex(int vertex) {
  if (mate[vertex] != kNone || degree[vertex] == 0) return;
  const int neighbour = *std::find_if(targets + offsets[vertex], targets + offsets[vertex + 1],
                                      [](int next) { return mate[next] == kNone; });
  mate[vertex] = neighbour;
  mate[neighbour] = vertex;
  for (const int matched : {vertex, neighbour}) {
    for (int edge = offsets[matched]; edge < offsets[matched + 1]; ++edge) {
      if (--degree[targets[edge]] == 1) degree_one_stack[degree_one_count++] = targets[edge];
    }
  }
}

void run_karp_sipser() {
  std::fill_n(mate, vertex_count, kNone);
  degree_one_count = 0;
  for (int vertex = 0; vertex < vertex_count; ++vertex) {
    if (degree[vertex] == 1) degree_one_stack[degree_one_count++] = vertex;
  }
  for (int row = 0; row < row_count; ++row) {
    while (degree_one_count > 0) match_vertex(degree_one_stack[--degree_one_count]);
    match_vertex(row);
  }
}

bool try_augment(int row, int phase) {
  visit_phase[row] = phase;
  const int first = offsets[row];
  const int end = offsets[row + 1];
  int& free_edge = lookahead[row];
  while (free_edge < end && mate[targets[free_edge]] != kNone) ++free_edge;
  int column = free_edge < end ? targets[free_edge] : kNone;
  for (int i = 0; column == kNone && i < end - first; ++i) {
    const int next = targets[phase % 2 == 1 ? first + i : end - 1 - i];
    if (visit_phase[mate[next]] != phase && try_augment(mate[next], phase)) column = next;
  }
  if (column == kNone) return false;
  mate[row] = column;
  mate[column] = row;
  return true;
}

void run_pothen_fan() {
  std::copy_n(offsets, row_count, lookahead);
  std::fill_n(visit_phase, row_count, 0);
  bool has_augmented = true;
  for (int phase = 1; has_augmented; ++phase) {
    has_augmented = false;
    for (int row = 0; row < row_count; ++row) {
      if (mate[row] == kNone && try_augment(row, phase)) has_augmented = true;
    }
  }
}

}  // namespace

int main() {
  while (read_graph()) {
    add_reverse_edges();
    run_karp_sipser();
    run_pothen_fan();
    std::printf("%d\n", row_count - static_cast<int>(std::count(mate, mate + row_count, kNone)));
  }
}

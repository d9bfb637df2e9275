#include <cstdio>
#include <ctime>
#include "core/pgn/reader.h"
#include "service/text/describe_pgn.h"
#include "service/text/openings/describe_opening_list.h"
using namespace matas;
int main(int, char** v) {
  std::string t; char b[65536];
  while (size_t n = fread(b, 1, sizeof b, stdin)) t.append(b, n);
  const clock_t c0 = clock();
  if (v[1][0] == 'b') { OpeningBook::BuiltIn(); printf("%ld us\n", clock() - c0); return 0; }
  if (v[1][0] == 'o') {
    auto l = ReadOpeningList(t);
    if (!l.ok()) { puts(Describe(l.error()).c_str()); return 1; }
    for (auto& x : *l) { printf("%s|%s|", x.eco.c_str(), x.name.c_str()); for (Move m : x.moves) printf("%d ", m.bits()); puts(""); }
    return 0;
  }
  Utf8Source s(t); PgnReader r(s); int rc = 0, n = 0;
  while (auto g = r.Next()) {
    ++n;
    if (v[1][0] == 't') continue;
    for (auto& x : g->game.tags) printf("[%s=%s]", x.name.c_str(), x.value.c_str());
    printf("{%s}", g->game.comment.c_str());
    for (auto& x : g->game.nodes) { printf(" %d:%s", x.parent, x.san.str().c_str()); for (int k : x.nags) printf("$%d", k); if (!x.comment.empty()) printf("{%s}", x.comment.c_str()); }
    printf(" %s\n", ResultText(g->game.result).data());
    if (g->error) { rc = 1; printf("  E %s\n", Describe(*g->error, Language::kEnglish).c_str()); }
    for (auto& w : g->warnings) printf("  W %s\n", Describe(w, Language::kEnglish).c_str());
  }
  if (v[1][0] == 't') printf("%d games %ld ms\n", n, (clock() - c0) / 1000);
  return rc;
}

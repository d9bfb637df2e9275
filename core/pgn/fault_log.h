#ifndef CORE_PGN_FAULT_LOG_H_
#define CORE_PGN_FAULT_LOG_H_

#include <cstddef>
#include <optional>

#include "core/pgn/lexer.h"
#include "core/pgn/pgn_error.h"
#include "core/pgn/reader.h"

namespace matas {

// Records one game's error and warnings, each at the lexer's token.
//
// It also watches for a comment that lacks its "}". The standard ends such a comment with the next
// comment, and that reading is tried first. Only a fault that follows is blamed on the comment.
class FaultLog {
 public:
  FaultLog(PgnLexer& lexer, PieceLetters letters, ImportedGame& imported)
      : lexer_(lexer), letters_(letters), imported_(imported), start_(lexer.token().offset) {}

  // Whether the token is sound text that the game has room for. If not, that is a fault.
  bool Admit();

  // Moves the lexer on. Every token leaves through here, whether it was admitted or not.
  void Advance() {
    if (lexer_.token().kind == PgnToken::Kind::kComment) InspectComment();
    lexer_.Advance();
  }

  // `index` is a byte of the token.
  void Fail(PgnError::Cause cause, size_t index = 0);
  void Fail(PgnError error);
  void Warn(PgnError::Problem problem);

  // There, most faults cost only the rest of the variation.
  void set_in_variation(bool in_variation) { in_variation_ = in_variation; }

  // Whether a fault has ended the main line.
  bool stopped() const { return imported_.error && !imported_.error->in_variation; }

  // A move number fits the position, so the comments before it have swallowed no moves.
  void ClearSuspicion() { suspect_.reset(); }

  // The offset of the comment that is likelier than anything else to have caused the error.
  std::optional<size_t> BlamedComment() const;

 private:
  void InspectComment();
  void AddWarning(PgnError warning);

  PgnLexer& lexer_;
  PieceLetters letters_;
  ImportedGame& imported_;
  size_t start_;
  bool in_variation_ = false;

  // Offsets of comments that may have swallowed moves, or the tags of another game.
  std::optional<size_t> suspect_;
  std::optional<size_t> suspect_at_fault_;
  std::optional<size_t> suspect_with_tags_;
};

}  // namespace matas

#endif  // CORE_PGN_FAULT_LOG_H_

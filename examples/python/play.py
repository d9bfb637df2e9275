"""Tries an illegal move, then plays a game against the engine."""

import sys

from matas import Client, MatasError, connect
from matas.v1 import (
    COLOR_BLACK,
    ApplyMoveRequest,
    FindBestMoveRequest,
    Game,
    RejectionReason,
    SearchLimits,
)

LIMITS = SearchLimits(nodes=20_000)  # With a limit of nodes, the game is the same every time.


def try_illegal_move(matas: Client) -> None:
    try:
        matas.rules.ApplyMove(ApplyMoveRequest(game=Game(), move="a1a3"))
    except MatasError as error:
        if error.rejection is None:
            raise
        print(f"{RejectionReason.Name(error.rejection.reason)}: {error.rejection.message}")


def play_game(matas: Client) -> None:
    game, move, memory = Game(), "e2e4", b""
    while True:
        reply = matas.rules.ApplyMove(
            ApplyMoveRequest(game=game, move=move, include_legal_uci=True)
        )
        game = reply.game
        print(reply.move.san, end=" ")
        if reply.status.HasField("outcome"):
            break
        if reply.status.turn == COLOR_BLACK:
            # The engine plays better when it gets back what it has learnt about this game.
            search = FindBestMoveRequest(game=game, limits=LIMITS, memory=memory)
            best = matas.engine.FindBestMove(search)
            move, memory = best.move.uci, best.memory
        else:
            # A board would offer these to the player. This one takes the middle of the list.
            move = reply.legal_uci[len(reply.legal_uci) // 2]
    print(f"\n{reply.status.outcome.message}")


def main(address: str = "127.0.0.1:50051") -> None:
    with connect(address) as matas:
        try_illegal_move(matas)
        play_game(matas)


if __name__ == "__main__":
    main(*sys.argv[1:])

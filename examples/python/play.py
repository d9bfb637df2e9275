"""Tries an illegal move, then lets two of the engine's levels play a game."""

import sys
from pathlib import Path

import grpc
from google.rpc.status_pb2 import Status
from matas.v1.engine_pb2 import FindBestMoveRequest
from matas.v1.engine_service_pb2_grpc import EngineServiceStub
from matas.v1.game_pb2 import COLOR_BLACK, COLOR_WHITE, Game
from matas.v1.rejection_pb2 import MoveRejection, RejectionReason
from matas.v1.rules_pb2 import ApplyMoveRequest, GetStatusRequest
from matas.v1.rules_service_pb2_grpc import RulesServiceStub

SERVICE_CONFIG = Path(__file__).resolve().parents[2] / "deploy" / "service_config.json"
TIMEOUT_SECONDS = 30
LEVELS = {COLOR_WHITE: 2, COLOR_BLACK: 6}
SEED = 1  # The same seed plays the same game. An app draws one at random for each game.


def rejection_in(error: grpc.RpcError) -> MoveRejection | None:
    """Returns why a move was refused, or None if the call failed for another reason."""
    trailers = dict(error.trailing_metadata() or ())
    rejection = MoveRejection()
    for detail in Status.FromString(trailers.get("grpc-status-details-bin", b"")).details:
        if detail.Unpack(rejection):
            return rejection
    return None


def try_illegal_move(rules: RulesServiceStub) -> None:
    try:
        rules.ApplyMove(ApplyMoveRequest(game=Game(), move="a1a3"), timeout=TIMEOUT_SECONDS)
    except grpc.RpcError as error:
        rejection = rejection_in(error)
        if rejection is None:
            raise
        print(f"{RejectionReason.Name(rejection.reason)}: {rejection.message}")


def play_game(rules: RulesServiceStub, engine: EngineServiceStub) -> None:
    game = Game()
    status = rules.GetStatus(GetStatusRequest(game=game), timeout=TIMEOUT_SECONDS).status
    while not status.HasField("outcome"):
        search = FindBestMoveRequest(game=game, level=LEVELS[status.turn], seed=SEED)
        move = engine.FindBestMove(search, timeout=TIMEOUT_SECONDS).move
        reply = rules.ApplyMove(ApplyMoveRequest(game=game, move=move.uci), timeout=TIMEOUT_SECONDS)
        game, status = reply.game, reply.status
        print(move.san, end=" ")
    print(f"\n{status.outcome.message}")


def main(address: str = "127.0.0.1:50051") -> None:
    options = [("grpc.service_config", SERVICE_CONFIG.read_text())]
    with grpc.insecure_channel(address, options) as channel:
        rules = RulesServiceStub(channel)
        try_illegal_move(rules)
        play_game(rules, EngineServiceStub(channel))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""The error of a failed call, with its details unpacked."""

import grpc
from google.rpc.error_details_pb2 import BadRequest, ErrorInfo, LocalizedMessage
from google.rpc.status_pb2 import Status

from matas.v1 import MoveRejection


class MatasError(Exception):
    """A call that failed. Its text names the field and the cause, in English.

    Attributes:
        code: gRPC's status code.
        reason: Such as "ILLEGAL_MOVE". None for gRPC's own errors, such as a passed deadline.
        metadata: What goes with the reason, such as "move_index".
        rejection: Why a move was refused, if one was.
        field: The request's field that is at fault, if one is.
        localized_message: A sentence for the player, if there is one.
    """

    def __init__(self, code: grpc.StatusCode, message: str, status: bytes = b"") -> None:
        super().__init__(code, message, status)  # These let it be pickled, as task queues do.
        info, rejection = ErrorInfo(), MoveRejection()
        fault, sentence = BadRequest(), LocalizedMessage()
        for detail in Status.FromString(status).details:
            for known in (info, rejection, fault, sentence):
                detail.Unpack(known)
        self.code = code
        self.message = message
        self.reason: str | None = info.reason or None
        self.metadata: dict[str, str] = dict(info.metadata)
        self.rejection: MoveRejection | None = rejection if rejection.reason else None
        self.field: str | None = next((v.field for v in fault.field_violations), None)
        self.localized_message: str | None = sentence.message or None

    @classmethod
    def from_grpc(cls, error: grpc.RpcError) -> "MatasError":
        trailers = dict(tuple(error.trailing_metadata() or ()))
        return cls(error.code(), error.details(), trailers.get("grpc-status-details-bin", b""))

    def __str__(self) -> str:
        return f"{self.reason or self.code.name}: {self.message}"

"""A knight's charge over gRPC, from Python. See ../README.md for the stubs."""

import sys

import grpc
from google.rpc import error_details_pb2, status_pb2
from paravent.common.v1 import call_pb2
from paravent.mounted.v1 import service_pb2, service_pb2_grpc, situation_pb2

DEADLINE_SECONDS = 10


def charge(riding_activity: int) -> situation_pb2.Attack:
    return situation_pb2.Attack(
        rider=situation_pb2.Rider(
            offensive_bonus=108,
            riding=67,
            grip=situation_pb2.GRIP_WEAPON_AND_SHIELD,
        ),
        mount=situation_pb2.Mount(kind="greater warhorse", size_bonus=10),
        charging=True,
        difficulty=situation_pb2.DIFFICULTY_HARD,
        riding_activity=riding_activity,
        phase=situation_pb2.PHASE_DELIBERATE,
    )


def reason_of(error: grpc.RpcError) -> str:
    """The ErrorInfo reason, which grpcio leaves packed in a trailer."""
    trailers = dict(error.trailing_metadata())
    packed = trailers.get("grpc-status-details-bin", b"")
    info = error_details_pb2.ErrorInfo()
    for detail in status_pb2.Status.FromString(packed).details:
        detail.Unpack(info)
    return info.reason


def main(address: str) -> None:
    with grpc.insecure_channel(address) as channel:
        rules = service_pb2_grpc.MountedServiceStub(channel)
        for riding_activity in (20, 50):
            request = service_pb2.ResolveAttackRequest(
                attack=charge(riding_activity),
                options=call_pb2.Options(language="fr"),
                dice=call_pb2.Dice(faces=[29]),
            )
            try:
                answer = rules.ResolveAttack(request, timeout=DEADLINE_SECONDS)
            except grpc.RpcError as error:
                if error.code() != grpc.StatusCode.FAILED_PRECONDITION:
                    raise
                print(f"{reason_of(error)}: {error.details()}")
            else:
                print(f"OB {answer.offensive_bonus}: {answer.report.summary}")


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "127.0.0.1:9090")

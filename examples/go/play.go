// Play tries an illegal move, then plays a game against the engine.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	pb "matas/gen/matas/v1"
)

const (
	serviceConfig = "../../deploy/service_config.json"
	timeout       = 30 * time.Second
)

// With a limit of nodes, the game is the same every time.
var limits = &pb.SearchLimits{Nodes: proto.Int64(20_000)}

// withDeadline gives every call its own deadline.
func withDeadline(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn,
	invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	return invoke(ctx, method, request, reply, conn, options...)
}

// rejectionIn returns why a move was refused, or nil if the call failed for another reason.
func rejectionIn(err error) *pb.MoveRejection {
	for _, detail := range status.Convert(err).Details() {
		if rejection, ok := detail.(*pb.MoveRejection); ok {
			return rejection
		}
	}
	return nil
}

func moveRequest(game *pb.Game, move string) *pb.ApplyMoveRequest {
	return &pb.ApplyMoveRequest{Game: game, Input: &pb.ApplyMoveRequest_Move{Move: move}, IncludeLegalUci: true}
}

func tryIllegalMove(ctx context.Context, rules pb.RulesServiceClient) error {
	_, err := rules.ApplyMove(ctx, moveRequest(&pb.Game{}, "a1a3"))
	if rejection := rejectionIn(err); rejection != nil {
		fmt.Printf("%v: %s\n", rejection.Reason, rejection.Message)
		return nil
	}
	return err
}

func playGame(ctx context.Context, rules pb.RulesServiceClient, engine pb.EngineServiceClient) error {
	game, move, memory := &pb.Game{}, "e2e4", []byte{} // A nil memory would not be sent.
	for {
		reply, err := rules.ApplyMove(ctx, moveRequest(game, move))
		if err != nil {
			return err
		}
		game = reply.Game
		fmt.Print(reply.Move.San, " ")
		if outcome := reply.Status.Outcome; outcome != nil {
			fmt.Printf("\n%s\n", outcome.Message)
			return nil
		}
		if reply.Status.Turn == pb.Color_COLOR_WHITE {
			// A board would offer these to the player. This one takes the middle of the list.
			move = reply.LegalUci[len(reply.LegalUci)/2]
			continue
		}
		// The engine plays better when it gets back what it has learnt about this game.
		best, err := engine.FindBestMove(ctx, &pb.FindBestMoveRequest{Game: game, Limits: limits, Memory: memory})
		if err != nil {
			return err
		}
		move, memory = best.Move.Uci, best.Memory
	}
}

func run(ctx context.Context, address string) error {
	config, err := os.ReadFile(serviceConfig)
	if err != nil {
		return err
	}
	conn, err := grpc.Dial(address, grpc.WithInsecure(),
		grpc.WithDefaultServiceConfig(string(config)), grpc.WithUnaryInterceptor(withDeadline))
	if err != nil {
		return err
	}
	defer conn.Close()

	rules := pb.NewRulesServiceClient(conn)
	if err := tryIllegalMove(ctx, rules); err != nil {
		return err
	}
	return playGame(ctx, rules, pb.NewEngineServiceClient(conn))
}

func main() {
	address := "127.0.0.1:50051"
	if len(os.Args) > 1 {
		address = os.Args[1]
	}
	if err := run(context.Background(), address); err != nil {
		log.Fatal(err)
	}
}

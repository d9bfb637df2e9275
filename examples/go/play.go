// Play tries an illegal move, then lets two of the engine's levels play a game.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/status"

	pb "matas/gen/matas/v1"
)

const (
	serviceConfig = "../../deploy/service_config.json"
	timeout       = 30 * time.Second
	seed          = 1 // The same seed plays the same game. An app draws one at random for each game.
)

var levels = map[pb.Color]int32{pb.Color_COLOR_WHITE: 2, pb.Color_COLOR_BLACK: 6}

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
	return &pb.ApplyMoveRequest{Game: game, Input: &pb.ApplyMoveRequest_Move{Move: move}}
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
	game := &pb.Game{}
	start, err := rules.GetStatus(ctx, &pb.GetStatusRequest{Game: game})
	if err != nil {
		return err
	}
	position := start.Status
	for position.Outcome == nil {
		level := levels[position.Turn]
		best, err := engine.FindBestMove(ctx, &pb.FindBestMoveRequest{Game: game, Level: &level, Seed: seed})
		if err != nil {
			return err
		}
		reply, err := rules.ApplyMove(ctx, moveRequest(game, best.Move.Uci))
		if err != nil {
			return err
		}
		game, position = reply.Game, reply.Status
		fmt.Print(best.Move.San, " ")
	}
	fmt.Printf("\n%s\n", position.Outcome.Message)
	return nil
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

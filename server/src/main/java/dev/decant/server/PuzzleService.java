package dev.decant.server;

import com.google.protobuf.Message;
import dev.decant.solver.Method;
import dev.decant.solver.Outcome;
import dev.decant.solver.Solver;
import dev.decant.solver.generating.Generator;
import dev.decant.solver.generating.Recipe;
import dev.decant.solver.grading.Attempt;
import dev.decant.solver.grading.Grader;
import dev.decant.solver.puzzle.Plan;
import dev.decant.solver.puzzle.Puzzle;
import dev.decant.solver.search.Budget;
import dev.decant.v1.GenerateRequest;
import dev.decant.v1.GenerateResponse;
import dev.decant.v1.PuzzleServiceGrpc;
import dev.decant.v1.SolveRequest;
import dev.decant.v1.SolveResponse;
import dev.decant.v1.StreamStepsRequest;
import dev.decant.v1.StreamStepsResponse;
import dev.decant.v1.Summary;
import dev.decant.v1.VerifyRequest;
import dev.decant.v1.VerifyResponse;
import io.grpc.stub.ServerCallStreamObserver;
import io.grpc.stub.StreamObserver;
import java.util.function.Function;

/** The RPCs. Each runs on a network thread, so it hands its work to {@link Admission}. */
final class PuzzleService extends PuzzleServiceGrpc.PuzzleServiceImplBase {
  private record Answer(Summary summary, Outcome outcome) {}

  private final Admission admission;
  private final OpenStreams streams;
  private final Senders senders;

  PuzzleService(Admission admission, OpenStreams streams, Senders senders) {
    this.admission = admission;
    this.streams = streams;
    this.senders = senders;
  }

  @Override
  public void solve(SolveRequest request, StreamObserver<SolveResponse> caller) {
    CallAccount account = CallAccount.current();
    admission.run(
        request,
        budget -> {
          int stepLimit = Requests.stepLimit(request);
          Answer answer = answer(request.getPuzzle(), request.getMethodValue(), budget);
          return () -> sendSolved(answer, stepLimit, account, caller);
        },
        caller::onError);
  }

  @Override
  public void streamSteps(StreamStepsRequest request, StreamObserver<StreamStepsResponse> caller) {
    CallAccount account = CallAccount.current();
    PlanStream stream;
    try {
      stream = streams.open((ServerCallStreamObserver<StreamStepsResponse>) caller, account);
    } catch (RuntimeException e) {
      caller.onError(Errors.of(e));
      return;
    }
    admission.run(
        request,
        budget -> {
          long skipped = Requests.skipSteps(request);
          Answer answer = answer(request.getPuzzle(), request.getMethodValue(), budget);
          if (!(answer.outcome instanceof Outcome.Solved solved)) {
            return () -> stream.start(answer.summary, null);
          }
          Plan plan = solved.plan();
          account.hold(plan.bytes());
          return () -> stream.start(answer.summary, plan.replayAfter(skipped));
        },
        stream::fail);
  }

  @Override
  public void verify(VerifyRequest request, StreamObserver<VerifyResponse> caller) {
    reply(
        request,
        caller,
        budget -> {
          Puzzle puzzle = Requests.puzzle(request.getPuzzle());
          Attempt attempt = Attempts.read(request, puzzle.setup().jugs());
          return Replies.verified(puzzle, Grader.grade(puzzle, attempt, budget));
        });
  }

  @Override
  public void generate(GenerateRequest request, StreamObserver<GenerateResponse> caller) {
    reply(
        request,
        caller,
        budget -> {
          Recipe recipe = Requests.recipe(request);
          return Replies.generated(recipe, Generator.generate(recipe, budget));
        });
  }

  private static Answer answer(dev.decant.v1.Puzzle message, int methodNumber, Budget budget) {
    Puzzle puzzle = Requests.puzzle(message);
    Method method = Requests.method(methodNumber, puzzle);
    if (!method.covers(puzzle)) {
      throw Errors.noClosedForm();
    }
    Outcome outcome = Solver.solve(puzzle, method, budget);
    if (outcome instanceof Outcome.OverBudget over) {
      throw new Budget.Exceeded(over.limit());
    }
    return new Answer(Replies.summary(puzzle, method, outcome), outcome);
  }

  /** Pays for the steps before it writes them, so that a refusal costs nothing. */
  private void sendSolved(
      Answer answer, int stepLimit, CallAccount account, StreamObserver<SolveResponse> caller) {
    long steps = Math.min(stepLimit, answer.summary.getStepCount());
    account.hold(steps * Steps.maxBytes(answer.summary.getStart().getLevelsCount()));
    if (steps <= Senders.STEPS_PER_SLICE || !(answer.outcome instanceof Outcome.Solved solved)) {
      send(Replies.solved(answer.summary, answer.outcome, stepLimit), caller);
      return;
    }
    account.hold(solved.plan().bytes());
    senders.enqueue(
        () -> {
          try {
            if (account.isOpen()) {
              send(Replies.solved(answer.summary, solved, stepLimit), caller);
            }
          } catch (RuntimeException | Error e) { // Admission's catch does not reach this thread.
            caller.onError(Errors.of(e));
          }
        });
  }

  private static <R> void send(R reply, StreamObserver<R> caller) {
    caller.onNext(reply);
    caller.onCompleted();
  }

  private <R extends Message> void reply(
      Message request, StreamObserver<R> caller, Function<Budget, R> work) {
    CallAccount account = CallAccount.current();
    admission.run(
        request,
        budget -> {
          R reply = work.apply(budget);
          return () -> {
            account.hold(reply.getSerializedSize());
            send(reply, caller);
          };
        },
        caller::onError);
  }
}

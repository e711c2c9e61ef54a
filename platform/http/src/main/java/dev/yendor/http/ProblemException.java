package dev.yendor.http;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;

/** Ends a request with a problem document. For invalid input, throw {@link BadInputException}, which is a 422. */
public final class ProblemException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Problem problem;

    public ProblemException(Problem problem) {
        super(problem.detail(), null, false, false);
        this.problem = problem;
    }

    public ProblemException(int status, String code, String detail) {
        this(Problem.of(status, code, detail));
    }

    public static ProblemException malformed(Fault fault) {
        return new ProblemException(Problem.of(400, new BadInputException(fault)));
    }

    public static ProblemException forbidden(String detail) {
        return new ProblemException(403, "forbidden", detail);
    }

    /** Also the answer for what belongs to someone else. */
    public static ProblemException notFound(String kind, String id) {
        return new ProblemException(404, "not-found", "There is no " + kind + " " + id + ".");
    }

    public static ProblemException conflict(String code, String detail) {
        return new ProblemException(409, code, detail);
    }

    /** A 503 with {@code Retry-After}. */
    public static ProblemException unavailable(String code, String detail) {
        return new ProblemException(503, code, detail);
    }

    public Problem problem() {
        return problem;
    }
}

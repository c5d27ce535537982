package dev.counters.domain;

import java.util.List;
import java.util.stream.Collectors;

/** The mapping cannot keep the promises, or lacks what a call needs. Lists every problem, each with its fix. */
public final class MappingException extends CounterException {

    private static final long serialVersionUID = 1L;

    private final transient List<Problem> problems;

    /**
     * One thing that is wrong.
     *
     * @param description what is wrong, and where
     * @param fix the SQL, annotation or mapping that puts it right
     */
    public record Problem(String description, String fix) {}

    /** For one or more problems. */
    public MappingException(List<Problem> problems) {
        super(describe(problems), null);
        this.problems = List.copyOf(problems);
    }

    /** For one problem. */
    public MappingException(String description, String fix) {
        this(List.of(new Problem(description, fix)));
    }

    /** Every problem that was found. */
    public List<Problem> problems() {
        return problems;
    }

    private static String describe(List<Problem> problems) {
        String heading =
                "The counter mapping has " + (problems.size() == 1 ? "a problem:" : problems.size() + " problems:");
        return problems.stream()
                .map(problem -> "\n- " + problem.description() + "\n  Fix: "
                        + problem.fix().replace("\n", "\n       "))
                .collect(Collectors.joining("", heading, ""));
    }
}

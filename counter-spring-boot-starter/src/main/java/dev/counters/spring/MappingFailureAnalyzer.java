package dev.counters.spring;

import dev.counters.domain.MappingException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;
import org.springframework.core.annotation.Order;

/** Prints a mapping's problems and their fixes in place of a stack trace. */
@Order(0)
class MappingFailureAnalyzer extends AbstractFailureAnalyzer<MappingException> {

    @Override
    protected FailureAnalysis analyze(Throwable rootFailure, MappingException cause) {
        return new FailureAnalysis(
                "The counter mapping cannot be used:\n\n" + numbered(cause, MappingException.Problem::description),
                numbered(cause, MappingException.Problem::fix),
                cause);
    }

    private static String numbered(MappingException cause, Function<MappingException.Problem, String> text) {
        List<MappingException.Problem> problems = cause.problems();
        return IntStream.range(0, problems.size())
                .mapToObj(i -> (i + 1) + ". " + text.apply(problems.get(i)).replace("\n", "\n   "))
                .collect(Collectors.joining("\n"));
    }
}

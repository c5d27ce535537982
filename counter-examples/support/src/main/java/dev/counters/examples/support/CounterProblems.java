package dev.counters.examples.support;

import static java.util.stream.Collectors.joining;

import dev.counters.domain.ConflictException;
import dev.counters.domain.OutcomeUnknownException;
import dev.counters.domain.RefusedException;
import dev.counters.domain.UnavailableException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.MessageSourceResolvable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.validation.FieldError;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.WebRequest;
import org.springframework.web.method.annotation.HandlerMethodValidationException;
import org.springframework.web.servlet.mvc.method.annotation.ResponseEntityExceptionHandler;
import tools.jackson.core.JacksonException;

/** Answers the library's exceptions, and bad requests, with a problem response (RFC 9457) that gives the reason. */
@RestControllerAdvice
public class CounterProblems extends ResponseEntityExceptionHandler {

    @ExceptionHandler
    ProblemDetail refused(RefusedException e) {
        HttpStatus status = switch (e.reason()) {
            case ACTOR_MISSING, TARGET_MISSING -> HttpStatus.NOT_FOUND;
            case OUT_OF_BOUNDS, UNEXPECTED_VALUE -> HttpStatus.CONFLICT;
            case ACTOR_NOT_ELIGIBLE, TARGET_NOT_ELIGIBLE, SELF, KEY_REUSED -> HttpStatus.UNPROCESSABLE_CONTENT;
        };
        return problem(status, e.reason().name(), e.getMessage());
    }

    @ExceptionHandler
    ProblemDetail conflict(ConflictException e) {
        return problem(HttpStatus.CONFLICT, "CONFLICT", "Another request came first. Nothing was written: try again.");
    }

    @ExceptionHandler
    ProblemDetail unavailable(UnavailableException e) {
        logger.warn("The store is unavailable", e);
        return problem(HttpStatus.SERVICE_UNAVAILABLE, "UNAVAILABLE", "Nothing was written: try again later.");
    }

    @ExceptionHandler
    ProblemDetail outcomeUnknown(OutcomeUnknownException e) {
        logger.warn("A commit was not answered", e);
        return problem(HttpStatus.GATEWAY_TIMEOUT, "OUTCOME_UNKNOWN", "The change may or may not have been written.");
    }

    @Override
    protected ResponseEntity<Object> handleMethodArgumentNotValid(
            MethodArgumentNotValidException e, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        return invalid(e.getFieldErrors().stream().map(error -> describe(error, "the body")));
    }

    @Override
    protected ResponseEntity<Object> handleHandlerMethodValidationException(
            HandlerMethodValidationException e, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        return invalid(e.getParameterValidationResults().stream()
                .flatMap(result -> result.getResolvableErrors().stream()
                        .map(error ->
                                describe(error, result.getMethodParameter().getParameterName()))));
    }

    @Override
    protected ResponseEntity<Object> handleHttpMessageNotReadable(
            HttpMessageNotReadableException e, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        if (e.getCause() instanceof JacksonException json && !json.getPath().isEmpty()) {
            String pointer = json.getPath().stream()
                    .map(step -> step.getIndex() < 0 ? step.getPropertyName() : Integer.toString(step.getIndex()))
                    .collect(joining("/", "/", ""));
            return invalid(Stream.of(pointer + " is malformed, of the wrong type or too large"));
        }
        return invalid(Stream.of("The body is missing, or is not one well-formed JSON object"));
    }

    private static String describe(MessageSourceResolvable error, @Nullable String parameter) {
        return (error instanceof FieldError field ? field.getField() : parameter) + " " + error.getDefaultMessage();
    }

    private static ResponseEntity<Object> invalid(Stream<String> faults) {
        String detail = faults.sorted().collect(joining("; "));
        return ResponseEntity.badRequest().body(problem(HttpStatus.BAD_REQUEST, "INVALID", detail));
    }

    private static ProblemDetail problem(HttpStatus status, String reason, @Nullable String detail) {
        ProblemDetail problem = ProblemDetail.forStatusAndDetail(status, detail);
        problem.setProperty("reason", reason);
        return problem;
    }
}

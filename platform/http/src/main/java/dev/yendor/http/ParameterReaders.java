package dev.yendor.http;

import dev.yendor.contracts.input.Fault;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads numbers and flags in a URL, so that a bad one is a 400 that names it, and not JAX-RS's 404. */
@Provider
final class ParameterReaders implements ParamConverterProvider {

    @Override
    public <T> @Nullable ParamConverter<T> getConverter(Class<T> type, Type generic, Annotation[] annotations) {

        if (type == Integer.class || type == int.class) {
            return new Converter<>(type, "a whole number", Integer::valueOf);
        }
        if (type == Long.class || type == long.class) {
            return new Converter<>(type, "a whole number", Long::valueOf);
        }
        if (type == Double.class || type == double.class) {
            return new Converter<>(type, "a number", text -> new BigDecimal(text).doubleValue());
        }
        if (type == Boolean.class || type == boolean.class) {
            return new Converter<>(type, "true or false", ParameterReaders::flag);
        }
        return null;
    }

    private static boolean flag(String text) {
        return switch (text) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw new IllegalArgumentException(text);
        };
    }

    /** A converter is not told its parameter's name, so the refusal finds it by the value. */
    static final class BadValue extends WebApplicationException {
        private static final long serialVersionUID = 1;

        private final String text;

        BadValue(String text, String expected) {
            super("The value must be " + expected + ", not '" + text + "'.", 400);
            this.text = text;
        }

        ProblemException in(HttpServerRequest request) {
            String name = request.params().entries().stream()
                    .filter(entry -> entry.getValue().equals(text))
                    .map(Map.Entry::getKey)
                    .findFirst()
                    .orElse("path");
            return ProblemException.malformed(Fault.in(name, "bad-parameter", String.valueOf(getMessage())));
        }
    }

    private record Converter<T>(Class<T> type, String expected, Function<String, Object> parser)
            implements ParamConverter<T> {
        @Override
        @SuppressWarnings("unchecked") // The provider chose the parser by T.
        public T fromString(String text) {
            try {
                return (T) parser.apply(text);
            } catch (IllegalArgumentException e) {
                throw new BadValue(
                        text,
                        WholeNumbers.isOne(text) ? WholeNumbers.rangeOf(type).orElse(expected) : expected);
            }
        }

        @Override
        public String toString(T value) {
            return String.valueOf(value);
        }
    }
}

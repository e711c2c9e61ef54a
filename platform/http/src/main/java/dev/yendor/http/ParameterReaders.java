package dev.yendor.http;

import dev.yendor.contracts.input.Fault;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads numbers and flags in a URL, so that a bad one is a 400 that names it, and not JAX-RS's 404. */
@Provider
final class ParameterReaders implements ParamConverterProvider {

    @Override
    public <T> @Nullable ParamConverter<T> getConverter(Class<T> type, Type generic, Annotation[] annotations) {
        String name = name(annotations);
        if (type == Integer.class || type == int.class) {
            return new Converter<>(name, "a whole number", Integer::valueOf);
        }
        if (type == Long.class || type == long.class) {
            return new Converter<>(name, "a whole number", Long::valueOf);
        }
        if (type == Double.class || type == double.class) {
            return new Converter<>(name, "a number", text -> new BigDecimal(text).doubleValue());
        }
        if (type == Boolean.class || type == boolean.class) {
            return new Converter<>(name, "true or false", ParameterReaders::flag);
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

    private static @Nullable String name(Annotation[] annotations) {
        for (Annotation annotation : annotations) {
            if (annotation instanceof QueryParam query) {
                return query.value();
            }
            if (annotation instanceof PathParam path) {
                return path.value();
            }
        }
        return null;
    }

    private record Converter<T>(@Nullable String name, String expected, Function<String, Object> parser)
            implements ParamConverter<T> {
        @Override
        @SuppressWarnings("unchecked") // The provider chose the parser by T.
        public T fromString(String text) {
            try {
                return (T) parser.apply(text);
            } catch (IllegalArgumentException e) {
                var fault = new Fault(
                        "bad-parameter", "The value must be " + expected + ", not '" + text + "'.", null, null, name);
                throw new WebApplicationException(ProblemException.malformed(fault), 400);
            }
        }

        @Override
        public String toString(T value) {
            return String.valueOf(value);
        }
    }
}

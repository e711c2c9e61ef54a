package dev.yendor.http;

import static java.util.Objects.requireNonNull;

import dev.yendor.contracts.input.Fault;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.QueryParam;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestQuery;

/**
 * The query parameters of one route. A parameter that the route would drop is refused by name: one that it does not have, one
 * with no value, and a second value of one that is not a list.
 */
public final class QueryParameters {
    /** Whether each may be repeated, by name. Every route has {@code owner}, which {@link Caller#actingFor} judges. */
    private final Map<String, Boolean> repeatable = new TreeMap<>(Map.of("owner", false));

    private QueryParameters() {}

    /** Those of a route that is not a resource's. Each takes one value. */
    public static QueryParameters named(String... names) {
        var parameters = new QueryParameters();
        Stream.of(names).forEach(name -> parameters.repeatable.put(name, false));
        return parameters;
    }

    static QueryParameters of(Method route) {
        var parameters = new QueryParameters();
        for (Parameter parameter : route.getParameters()) {
            parameters.learn(parameter, parameter.getName(), parameter.getType());
        }
        return parameters;
    }

    private void learn(AnnotatedElement holder, String name, Class<?> type) {
        RestQuery rest = holder.getAnnotation(RestQuery.class);
        QueryParam standard = holder.getAnnotation(QueryParam.class);
        if (holder.isAnnotationPresent(BeanParam.class)) {
            Stream.of(type.getDeclaredFields()).forEach(field -> learn(field, field.getName(), field.getType()));
        } else if (rest != null || standard != null) {
            String given =
                    rest != null ? rest.value() : requireNonNull(standard).value();
            repeatable.put(given.isEmpty() ? name : given, Collection.class.isAssignableFrom(type));
        }
    }

    /** @throws ProblemException a 400 that names the first parameter at fault */
    public void check(Iterable<Map.Entry<String, String>> query) {
        Set<String> seen = new HashSet<>();
        for (Map.Entry<String, String> parameter : query) {
            String name = parameter.getKey();
            if (!repeatable.containsKey(name)) {
                throw refusal(
                        name,
                        "unknown-parameter",
                        "There is no such parameter. The parameters here are: " + String.join(", ", repeatable.keySet())
                                + ".");
            }
            if (parameter.getValue().isBlank()) {
                throw refusal(name, "empty-parameter", "Give it a value, or leave it out.");
            }
            if (!seen.add(name) && !repeatable.getOrDefault(name, false)) {
                throw refusal(name, "repeated-parameter", "It takes one value, so give it once.");
            }
        }
    }

    private static ProblemException refusal(String name, String code, String message) {
        return ProblemException.malformed(Fault.in(name, code, message));
    }
}

package dev.yendor.http;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.AnnotationIntrospector;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.type.LogicalType;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.runtime.Constraints;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.RequiredComponents;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a client's JSON strictly, and says in the client's terms what is wrong with it. */
@Singleton
public final class RequestJson {
    private static final byte[] EMPTY_OBJECT = {'{', '}'};

    private final ObjectMapper mapper;
    private final int maxDepth;

    @Inject
    RequestJson(HttpSettings settings) {
        this(settings.jsonDepth());
    }

    RequestJson(int maxDepth) {
        this.maxDepth = maxDepth;
        JsonFactory factory = new JsonFactoryBuilder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(maxDepth)
                        .maxStringLength(Integer.MAX_VALUE)
                        .build())
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                .build();
        mapper = JsonMapper.builder(factory)
                .annotationIntrospector(AnnotationIntrospector.pair(new RequiredComponents(), new EmptyListsAsAbsent()))
                .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .withCoercionConfig(
                        LogicalType.Textual,
                        text -> Stream.of(
                                        CoercionInputShape.Integer,
                                        CoercionInputShape.Float,
                                        CoercionInputShape.Boolean)
                                .forEach(shape -> text.setCoercion(shape, CoercionAction.Fail)))
                .withCoercionConfigDefaults(any -> any.setCoercion(CoercionInputShape.EmptyString, CoercionAction.Fail))
                .build();
    }

    /** An empty body reads as {@code {}}. The bounds that the type declares as constraints are checked too. */
    public <T> T read(byte[] body, Class<T> type) {
        byte[] json = body.length == 0 ? EMPTY_OBJECT : body;
        try {
            checkSyntax(json);
            return checked(mapper.readValue(json, type));
        } catch (JsonMappingException e) {
            throw invalid(e);
        } catch (StreamConstraintsException e) {
            throw new BadInputException(Fault.of(
                    "json-limit",
                    "The JSON is more than " + maxDepth
                            + " levels deep (yendor.limits.json-depth), or has a name or number of absurd length."));
        } catch (JsonProcessingException e) {
            JsonLocation place = requireNonNullElse(e.getLocation(), JsonLocation.NA);
            String reason = e.getOriginalMessage()
                    .replaceAll("(?s) \\((start marker|for \\w+ starting|for root).*|: enable `.*", "");
            throw ProblemException.malformed(Fault.at(
                    Math.max(1, place.getLineNr()), Math.max(1, place.getColumnNr()), "malformed-json", reason));
        } catch (IOException e) {
            throw ProblemException.malformed(Fault.of("malformed-json", "The body is not UTF-8 text."));
        }
    }

    /** Returns a value that keeps the bounds which its type declares, and refuses any other. */
    public static <T> T checked(T value) {
        List<Fault> faults = Constraints.VALIDATOR.validate(value).stream()
                .map(violation ->
                        Fault.in(violation.getPropertyPath().toString(), "out-of-range", violation.getMessage()))
                .sorted(Comparator.comparing(Fault::describe))
                .toList();
        if (!faults.isEmpty()) {
            throw new BadInputException(faults);
        }
        return value;
    }

    /** Done first, so that broken JSON is always a 400, whatever comes before the break. */
    private void checkSyntax(byte[] json) throws IOException {
        try (JsonParser parser = mapper.createParser(json)) {
            JsonToken first = parser.nextToken();
            parser.skipChildren();
            if (first != JsonToken.START_OBJECT || parser.nextToken() != null) {
                throw ProblemException.malformed(Fault.of("malformed-json", "The body must be one JSON object."));
            }
        }
    }

    private static RuntimeException invalid(JsonMappingException failure) {
        String field = field(failure);
        if (failure.getCause() instanceof BadInputException refusal) {
            return field.isEmpty()
                    ? refusal
                    : new BadInputException(refusal.faults().stream()
                            .map(fault -> fault.under(field))
                            .toList());
        }
        if (failure instanceof UnrecognizedPropertyException unknown) {
            String known = unknown.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .collect(Collectors.joining(", "));
            return new BadInputException(
                    Fault.in(field, "unknown-field", "There is no such field. The fields here are: " + known + "."));
        }
        if (failure instanceof InvalidNullException) {
            return new BadInputException(Fault.in(field, "missing-field", "A value is required."));
        }
        Optional<String> range = overflowed(failure).flatMap(WholeNumbers::rangeOf);
        if (range.isPresent()) {
            return new BadInputException(Fault.in(field, "out-of-range", "The number must be " + range.get() + "."));
        }
        if (failure instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            return new BadInputException(
                    Fault.in(field, "wrong-type", "The value must be " + describe(mismatch.getTargetType()) + "."));
        }
        return new BadInputException(Fault.in(field, "bad-value", "The value cannot be used here."));
    }

    /** The type that a whole number, in quotes or not, did not fit. */
    private static Optional<Class<?>> overflowed(JsonMappingException failure) {
        if (failure instanceof InvalidFormatException format && WholeNumbers.isOne(format.getValue())) {
            return Optional.ofNullable(format.getTargetType());
        }
        return failure.getCause() instanceof InputCoercionException coercion
                ? Optional.ofNullable(coercion.getTargetType())
                : Optional.empty();
    }

    private static String field(JsonMappingException failure) {
        var path = new StringBuilder();
        for (JsonMappingException.Reference step : failure.getPath()) {
            path.append(
                    step.getFieldName() == null
                            ? "[" + step.getIndex() + "]"
                            : (path.isEmpty() ? "" : ".") + step.getFieldName());
        }
        return path.toString();
    }

    private static String describe(Class<?> type) {
        if (type.isEnum()) {
            return "one of " + Json.text(type.getEnumConstants());
        }
        if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            return "a list";
        }
        return switch (type.getSimpleName().toLowerCase(Locale.ROOT)) {
            case "int", "integer", "long" -> "a whole number";
            case "double", "float" -> "a number";
            case "boolean" -> "true or false";
            case "string" -> "a string";
            default -> "an object";
        };
    }
}

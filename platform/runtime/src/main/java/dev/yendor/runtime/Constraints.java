package dev.yendor.runtime;

import jakarta.validation.Validation;
import jakarta.validation.Validator;
import java.util.Locale;
import org.hibernate.validator.HibernateValidator;

/**
 * Checks the bounds that settings and requests declare. This is plain Hibernate Validator, which reads a type when it first
 * meets one. Quarkus's extension reads all of Quarkus's own settings first, which takes a third of a start.
 */
public final class Constraints {
    public static final Validator VALIDATOR = Validation.byProvider(HibernateValidator.class)
            .configure()
            .ignoreXmlConfiguration()
            .defaultLocale(Locale.ENGLISH)
            .buildValidatorFactory()
            .getValidator();

    private Constraints() {}
}

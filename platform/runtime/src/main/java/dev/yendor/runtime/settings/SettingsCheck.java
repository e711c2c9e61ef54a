package dev.yendor.runtime.settings;

import dev.yendor.runtime.Constraints;
import io.smallrye.config.SmallRyeConfigBuilder;
import io.smallrye.config.SmallRyeConfigBuilderCustomizer;
import io.smallrye.config.validator.BeanValidationConfigValidator;

/** Stops the start if a {@code yendor.*} setting is outside its bounds. No other setting declares any. */
public final class SettingsCheck implements SmallRyeConfigBuilderCustomizer {
    @Override
    public void configBuilder(SmallRyeConfigBuilder builder) {
        BeanValidationConfigValidator check = () -> Constraints.VALIDATOR;
        builder.withValidator((type, prefix, mapping) -> {
            if (prefix.startsWith("yendor")) {
                check.validateMapping(type, prefix, mapping);
            }
        });
    }
}

package org.twinlux.experiments.truth;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.ClassTemplate;
import org.junit.jupiter.api.extension.ClassTemplateInvocationContext;
import org.junit.jupiter.api.extension.ClassTemplateInvocationContextProvider;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.twinlux.core.Names;
import org.twinlux.core.method.Backend;
import org.twinlux.core.testing.Twin;
import org.twinlux.experiments.render.Methods;
import org.twinlux.gpu.testing.GpuExtension;

/** Runs a class's tests with each {@link Twin} of a method, which its constructor takes. The GPU's are GPU tests. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@ClassTemplate
@ExtendWith(OnBothTwins.Provider.class)
@interface OnBothTwins {
    String value() default Methods.PATH;

    final class Provider implements ClassTemplateInvocationContextProvider {
        @Override
        public boolean supportsClassTemplate(ExtensionContext context) {
            return true;
        }

        @Override
        public Stream<Turn> provideClassTemplateInvocationContexts(ExtensionContext context) {
            String name = context.getRequiredTestClass()
                    .getAnnotation(OnBothTwins.class)
                    .value();
            return Methods.installed().twins(name).stream().map(method -> new Turn(new Twin(method)));
        }
    }

    record Turn(Twin twin) implements ClassTemplateInvocationContext, ParameterResolver {
        @Override
        public String getDisplayName(int index) {
            return Names.of(twin.method().backend());
        }

        @Override
        public List<Extension> getAdditionalExtensions() {
            return twin.method().backend() == Backend.GPU ? List.of(this, new GpuExtension()) : List.of(this);
        }

        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == Twin.class;
        }

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return twin;
        }
    }
}

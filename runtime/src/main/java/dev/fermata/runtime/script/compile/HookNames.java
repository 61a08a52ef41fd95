package dev.fermata.runtime.script.compile;

import dev.fermata.api.GameSystem;
import dev.fermata.api.Script;
import dev.fermata.api.animation.AnimationListener;
import dev.fermata.api.entity.RemovalListener;
import dev.fermata.api.menu.ButtonListener;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Tells which hook was meant by a method of a script or a system that overrides nothing. */
record HookNames(Elements elements, Types types) {
    private static final List<Class<?>> LISTENERS =
            List.of(ButtonListener.class, AnimationListener.class, RemovalListener.class);

    /** Says how to write the hook that has the method's name, unless the method overrides something. */
    Optional<String> lookalike(ExecutableElement method) {
        TypeElement owner = ownerOf(method);
        return baseOf(owner).stream()
                .flatMap(base -> Stream.concat(Stream.of(base), LISTENERS.stream()))
                .flatMap(this::hooksOf)
                .filter(hook -> hook.getSimpleName()
                        .toString()
                        .equalsIgnoreCase(method.getSimpleName().toString()))
                .findFirst()
                .filter(hook -> !overrides(method, owner.asType()))
                .map(hook -> "the hook is " + signature(hook)
                        + (types.isSubtype(owner.asType(), ownerOf(hook).asType())
                                ? ""
                                : ", in a class that implements " + ownerOf(hook)));
    }

    /** The hint for a method whose {@code @Override} the compiler has refused. */
    Optional<String> forOverride(ExecutableElement method) {
        return lookalike(method)
                .or(() -> baseOf(ownerOf(method))
                        .map(base -> "the hooks are "
                                + hooksOf(base).map(this::signature).collect(Collectors.joining(", "))));
    }

    private Optional<Class<?>> baseOf(TypeElement type) {
        return Stream.<Class<?>>of(Script.class, GameSystem.class)
                .filter(base -> types.isSubtype(type.asType(), elementOf(base).asType()))
                .findFirst();
    }

    private Stream<ExecutableElement> hooksOf(Class<?> type) {
        return ElementFilter.methodsIn(elementOf(type).getEnclosedElements()).stream()
                .filter(method -> method.getModifiers().contains(Modifier.PUBLIC)
                        && Collections.disjoint(method.getModifiers(), Set.of(Modifier.FINAL, Modifier.STATIC)));
    }

    private boolean overrides(ExecutableElement method, TypeMirror below) {
        return types.directSupertypes(below).stream()
                .anyMatch(above -> overrides(method, above)
                        || ElementFilter.methodsIn(types.asElement(above).getEnclosedElements()).stream()
                                .anyMatch(other -> elements.overrides(method, other, ownerOf(method))));
    }

    private static TypeElement ownerOf(ExecutableElement method) {
        return (TypeElement) Objects.requireNonNull(method.getEnclosingElement());
    }

    private TypeElement elementOf(Class<?> type) {
        return elements.getTypeElement(type.getName());
    }

    private String signature(ExecutableElement hook) {
        return hook.toString().replaceAll("\\b[a-z]+\\.", "").replace(",", ", ");
    }
}

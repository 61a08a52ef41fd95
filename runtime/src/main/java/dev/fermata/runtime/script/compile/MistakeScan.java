package dev.fermata.runtime.script.compile;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import dev.fermata.api.Component;
import dev.fermata.api.Script;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.probe.SourceLine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds code that compiles and does nothing: a changed copy that is dropped, and a method that only looks like a hook. */
final class MistakeScan extends TreeScan {

    /** The warning stands only if no script calls the method. */
    private record Lookalike(String method, Message warning) {}

    private final HookNames hooks;
    private final List<Message> dropped = new ArrayList<>();
    private final List<Lookalike> lookalikes = new ArrayList<>();
    private final Set<String> called = new HashSet<>();
    private final Map<SourceLine, String> overrideHints = new HashMap<>();

    MistakeScan(JavacTask task) {
        super(task);
        hooks = new HookNames(task.getElements(), task.getTypes());
    }

    Stream<Message> warnings() {
        return Stream.concat(
                        dropped.stream(),
                        lookalikes.stream()
                                .filter(each -> !called.contains(each.method()))
                                .map(Lookalike::warning))
                .distinct();
    }

    /** What may have been meant by the {@code @Override} on this line. */
    Optional<String> overrideHint(Path file, int line) {
        return Optional.ofNullable(overrideHints.get(new SourceLine(file, line)));
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
        if (trees.getElement(getCurrentPath()) instanceof ExecutableElement method
                && method.getKind() == ElementKind.METHOD) {
            Optional<? extends AnnotationTree> override = tree.getModifiers().getAnnotations().stream()
                    .filter(each -> each.getAnnotationType().toString().equals("Override"))
                    .findFirst();
            if (override.isPresent()) {
                hooks.forOverride(method).ifPresent(hint -> overrideHints.put(lineOf(override.get()), hint));
            } else {
                hooks.lookalike(method)
                        .ifPresent(hint -> lookalikes.add(new Lookalike(
                                keyOf(method), warning(tree, "nothing calls this " + tree.getName() + "; " + hint))));
            }
        }
        return super.visitMethod(tree, null);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
        if (trees.getElement(getCurrentPath()) instanceof ExecutableElement method) {
            called.add(keyOf(method));
            if (method.getEnclosingElement() instanceof TypeElement owner && copies(method, owner) && isDropped()) {
                boolean component = owner.getInterfaces().stream()
                        .anyMatch(each -> each.toString().equals(Component.class.getName()));
                dropped.add(warning(
                        tree,
                        method.getSimpleName() + " gives a new " + owner.getSimpleName() + ", and nothing uses it; "
                                + (component ? "pass it to the entity's set" : "the old one doesn't change")));
            }
        }
        return super.visitMethodInvocation(tree, null);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
        if (trees.getElement(getCurrentPath()) instanceof ExecutableElement method) {
            called.add(keyOf(method));
        }
        return super.visitMemberReference(tree, null);
    }

    private static boolean copies(ExecutableElement method, TypeElement owner) {
        return owner.getKind() == ElementKind.RECORD
                && owner.getQualifiedName().toString().startsWith(Script.class.getPackageName() + ".")
                && !method.getModifiers().contains(Modifier.STATIC)
                && method.getReturnType() instanceof DeclaredType result
                && result.asElement().equals(owner);
    }

    /** Whether the present expression is a statement, or the body of a lambda that returns nothing. */
    private boolean isDropped() {
        TreePath parent = getCurrentPath().getParentPath();
        if (parent.getLeaf() instanceof LambdaExpressionTree) {
            return trees.getTypeMirror(parent) instanceof DeclaredType function
                    && ElementFilter.methodsIn(function.asElement().getEnclosedElements()).stream()
                            .anyMatch(each -> each.getModifiers().contains(Modifier.ABSTRACT)
                                    && each.getReturnType().getKind() == TypeKind.VOID);
        }
        return parent.getLeaf() instanceof ExpressionStatementTree;
    }

    /** It leaves the class out, since a call may go through a subclass. */
    private static String keyOf(ExecutableElement method) {
        return method.toString();
    }
}

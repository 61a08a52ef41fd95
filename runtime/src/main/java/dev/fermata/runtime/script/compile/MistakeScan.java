package dev.fermata.runtime.script.compile;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.fermata.api.Component;
import dev.fermata.api.Script;
import dev.fermata.runtime.report.Message;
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
final class MistakeScan extends TreePathScanner<@Nullable Void, @Nullable Void> implements TaskListener {
    private record Place(Path file, int line) {}

    /** The warning stands only if no script calls the method. */
    private record Lookalike(String method, Message warning) {}

    private final Trees trees;
    private final HookNames hooks;
    private final List<Message> dropped = new ArrayList<>();
    private final List<Lookalike> lookalikes = new ArrayList<>();
    private final Set<String> called = new HashSet<>();
    private final Map<Place, String> overrideHints = new HashMap<>();

    MistakeScan(JavacTask task) {
        trees = Trees.instance(task);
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
        return Optional.ofNullable(overrideHints.get(new Place(file, line)));
    }

    @Override
    public void finished(TaskEvent event) {
        TreePath type = event.getKind() == TaskEvent.Kind.ANALYZE ? trees.getPath(event.getTypeElement()) : null;
        if (type != null) {
            scan(type, null);
        }
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
        if (trees.getElement(getCurrentPath()) instanceof ExecutableElement method
                && method.getKind() == ElementKind.METHOD) {
            Optional<? extends AnnotationTree> override = tree.getModifiers().getAnnotations().stream()
                    .filter(each -> each.getAnnotationType().toString().equals("Override"))
                    .findFirst();
            Place place = placeOf(override.isPresent() ? override.get() : tree);
            if (override.isPresent()) {
                hooks.forOverride(method).ifPresent(hint -> overrideHints.put(place, hint));
            } else {
                hooks.lookalike(method)
                        .ifPresent(hint -> lookalikes.add(new Lookalike(
                                keyOf(method), warning(place, "nothing calls this " + tree.getName() + "; " + hint))));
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
                        placeOf(tree),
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

    private static Message warning(Place place, String text) {
        return Message.warning(text).at(place.file(), place.line());
    }

    private Place placeOf(Tree tree) {
        CompilationUnitTree unit = getCurrentPath().getCompilationUnit();
        long start = Math.max(0, trees.getSourcePositions().getStartPosition(unit, tree));
        return new Place(
                Path.of(unit.getSourceFile().toUri()), (int) unit.getLineMap().getLineNumber(start));
    }
}

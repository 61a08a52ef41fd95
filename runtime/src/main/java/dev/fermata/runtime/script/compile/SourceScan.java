package dev.fermata.runtime.script.compile;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import dev.fermata.runtime.report.Message;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Collects fields' lines and Javadoc, and warnings of calls that can't be rewound. */
final class SourceScan extends TreeScan {
    private final JavacTask task;
    private final Map<String, ScriptBuild.FieldNote> fields = new HashMap<>();
    private final Set<Message> warnings = new LinkedHashSet<>();

    SourceScan(JavacTask task) {
        super(task);
        this.task = task;
    }

    Map<String, ScriptBuild.FieldNote> fields() {
        return fields;
    }

    Set<Message> warnings() {
        return warnings;
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
        Element field = trees.getElement(getCurrentPath());
        if (field != null
                && field.getKind() == ElementKind.FIELD
                && field.getEnclosingElement() instanceof TypeElement owner) {
            String doc = Objects.requireNonNullElse(trees.getDocComment(getCurrentPath()), "");
            fields.put(
                    task.getElements().getBinaryName(owner) + "." + tree.getName(),
                    new ScriptBuild.FieldNote(
                            lineOf(tree.getType()).line(), doc.strip().replaceAll("\\s+", " ")));
        }
        return super.visitVariable(tree, null);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
        checkCall(tree);
        return super.visitMethodInvocation(tree, null);
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
        checkCall(tree);
        return super.visitNewClass(tree, null);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
        checkCall(tree);
        return super.visitMemberReference(tree, null);
    }

    private void checkCall(Tree call) {
        Element callee = trees.getElement(getCurrentPath());
        if (callee != null && callee.getEnclosingElement() instanceof TypeElement owner) {
            String signature = callee.getKind() == ElementKind.CONSTRUCTOR
                    ? callee.toString().replaceFirst("^[^(]*", "new")
                    : callee.toString().replaceFirst("^<.*?>", "");
            NondeterministicCall.warningFor(owner.getQualifiedName() + "." + signature)
                    .filter(text -> !concernsAField(call))
                    .ifPresent(text -> warnings.add(warning(call, text)));
        }
    }

    /** A thread or the like that a field holds gets its warning from the running game, which knows the path to it. */
    private boolean concernsAField(Tree call) {
        TreePath parent = getCurrentPath().getParentPath();
        if (call instanceof MethodInvocationTree invocation
                && invocation.getMethodSelect() instanceof MemberSelectTree select
                && isHoldingField(
                        new TreePath(new TreePath(getCurrentPath(), select), select.getExpression()),
                        select.getExpression())) {
            return true;
        }
        return parent.getLeaf() instanceof AssignmentTree assignment
                ? isHoldingField(new TreePath(parent, assignment.getVariable()), call)
                : parent.getLeaf() instanceof VariableTree && isHoldingField(parent, call);
    }

    private boolean isHoldingField(TreePath variable, Tree value) {
        Element field = trees.getElement(variable);
        return field != null
                && field.getKind() == ElementKind.FIELD
                && !field.getModifiers().contains(Modifier.TRANSIENT)
                && NondeterministicCall.isHeldType(
                        String.valueOf(trees.getTypeMirror(TreePath.getPath(variable.getCompilationUnit(), value))));
    }
}

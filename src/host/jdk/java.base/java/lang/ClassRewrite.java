package java.lang;

import java.io.InputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponentRewrite;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jdk.internal.host.Host;
import jdk.internal.host.Resource;
import sun.reflect.generics.factory.CoreReflectionFactory;
import sun.reflect.generics.repository.ClassRepository;
import sun.reflect.generics.scope.ClassScope;

/** builtins/class.c has what libraries ask of a class most often. */
public final class ClassRewrite<T> {
    private static final int SYNTHETIC = 0x1000;
    private static final int ANNOTATION = 0x2000;
    private static final int ENUM = 0x4000;

    private static final class Findings {
        Object[] constants;
        Map<String, Object> constantsByName;
        ClassRepository generics;
    }

    /** The only field that a hosted class has room for. */
    private Findings findings;

    private ClassRewrite() {
    }

    private native Object[] members();

    private native String genericSignature();

    private native int flags();

    private native boolean isLocalOrAnonymous();

    private native boolean isFromJdk();

    private Class<T> self() {
        return Host.cast(this);
    }

    private Findings findings() {
        if (findings == null) {
            findings = new Findings();
        }
        return findings;
    }

    public T cast(Object object) {
        if (object != null && !self().isInstance(object)) {
            throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + self().getName());
        }
        return Host.cast(object);
    }

    public Class<?> asSubclass(Class<?> supertype) {
        if (!supertype.isAssignableFrom(self())) {
            throw new ClassCastException(self().toString());
        }
        return self();
    }

    public boolean isEnum() {
        return (flags() & ENUM) != 0 && self().getSuperclass() == (Object) Enum.class;
    }

    public boolean isRecord() {
        return self().getSuperclass() == (Object) Record.class;
    }

    public boolean isAnnotation() {
        return (flags() & ANNOTATION) != 0;
    }

    public boolean isSynthetic() {
        return (flags() & SYNTHETIC) != 0;
    }

    public boolean isAnonymousClass() {
        return isLocalOrAnonymous() && self().getSimpleName().isEmpty();
    }

    public boolean isLocalClass() {
        return isLocalOrAnonymous() && !isAnonymousClass();
    }

    public boolean isMemberClass() {
        return self().getDeclaringClass() != null;
    }

    public Method getEnclosingMethod() {
        if (isLocalOrAnonymous()) {
            throw Host.lacks("the method that encloses a class");
        }
        return null;
    }

    public Constructor<?> getEnclosingConstructor() {
        return Host.cast(getEnclosingMethod());
    }

    public RecordComponentRewrite[] getRecordComponents() {
        List<RecordComponentRewrite> components = new ArrayList<>();
        for (Field field : getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                components.add(new RecordComponentRewrite(field));
            }
        }
        return isRecord() ? components.toArray(new RecordComponentRewrite[0]) : null;
    }

    public Class<?> componentType() {
        return self().getComponentType();
    }

    public Class<?> arrayType() {
        return Array.newInstance(self(), 0).getClass();
    }

    public String getTypeName() {
        return self().isArray() ? componentType().getTypeName() + "[]" : self().getName();
    }

    public String getCanonicalName() {
        Class<?> base = self().isArray() ? componentType() : self().getDeclaringClass();
        if (base == null) {
            return isLocalOrAnonymous() ? null : self().getName();
        }
        String start = base.getCanonicalName();
        return start == null ? null : start + (self().isArray() ? "[]" : "." + self().getSimpleName());
    }

    public String getPackageName() {
        if (self().isArray()) {
            return componentType().getPackageName();
        }
        String name = self().getName();
        return self().isPrimitive() ? "java.lang" : name.substring(0, Math.max(name.lastIndexOf('.'), 0));
    }

    public PackageRewrite getPackage() {
        return self().isArray() || self().isPrimitive() ? null : new PackageRewrite(getPackageName());
    }

    public ClassLoader getClassLoader() {
        return isFromJdk() ? null : ClassLoader.getSystemClassLoader();
    }

    ClassLoader getClassLoader0() {
        return getClassLoader();
    }

    private String resourceName(String name) {
        if (name.startsWith("/")) {
            return name.substring(1);
        }
        return getPackageName().isEmpty() ? name : getPackageName().replace('.', '/') + "/" + name;
    }

    public InputStream getResourceAsStream(String name) {
        return Resource.open(resourceName(name));
    }

    public URL getResource(String name) {
        return ClassLoader.getSystemResource(resourceName(name));
    }

    T[] getEnumConstantsShared() {
        if (findings().constants == null && isEnum()) {
            try {
                findings.constants = (Object[]) self().getDeclaredMethod("values").invoke(null);
            } catch (InvocationTargetException failure) {
                throw new ExceptionInInitializerError(failure.getCause());
            } catch (ReflectiveOperationException noValues) {
                if (isFromJdk()) {
                    throw Host.lacks("the constants of " + self().getName());
                }
                return null;
            }
        }
        return Host.cast(findings.constants);
    }

    public T[] getEnumConstants() {
        return isEnum() ? getEnumConstantsShared().clone() : null;
    }

    Map<String, T> enumConstantDirectory() {
        if (!isEnum()) {
            throw new IllegalArgumentException(self().getName() + " is not an enum class");
        }
        if (findings().constantsByName == null) {
            Map<String, Object> byName = new HashMap<>();
            for (Object constant : getEnumConstantsShared()) {
                byName.put(((Enum<?>) constant).name(), constant);
            }
            findings.constantsByName = byName;
        }
        return Host.cast(findings.constantsByName);
    }

    private ClassRepository generics() {
        if (findings().generics == null && genericSignature() != null) {
            CoreReflectionFactory factory = CoreReflectionFactory.make(self(), ClassScope.make(self()));
            findings.generics = ClassRepository.make(genericSignature(), factory);
        }
        return findings.generics;
    }

    public Type getGenericSuperclass() {
        return generics() == null || self().isInterface() ? self().getSuperclass() : generics().getSuperclass();
    }

    public Type[] getGenericInterfaces() {
        return generics() == null ? self().getInterfaces() : generics().getSuperInterfaces();
    }

    public TypeVariable<?>[] getTypeParameters() {
        return generics() == null ? new TypeVariable<?>[0] : generics().getTypeParameters();
    }

    private <M> M[] declared(M[] none, boolean onlyPublic) {
        List<Object> found = new ArrayList<>();
        for (Object member : members()) {
            boolean isWanted = !onlyPublic || Modifier.isPublic(((Member) member).getModifiers());
            if (isWanted && none.getClass().getComponentType().isInstance(member)) {
                found.add(member);
            }
        }
        return found.toArray(none);
    }

    public Field[] getDeclaredFields() {
        return declared(new Field[0], false);
    }

    public Method[] getDeclaredMethods() {
        return declared(new Method[0], false);
    }

    public Constructor<?>[] getDeclaredConstructors() {
        return declared(new Constructor<?>[0], false);
    }

    public Constructor<?>[] getConstructors() {
        return declared(new Constructor<?>[0], true);
    }

    /** The class, its superclasses, and then all their interfaces. */
    private List<ClassRewrite<?>> lineage() {
        List<Class<?>> types = new ArrayList<>();
        for (Class<?> type = self(); type != null; type = type.getSuperclass()) {
            types.add(type);
        }
        for (int i = 0; i < types.size(); i++) {
            for (Class<?> implemented : types.get(i).getInterfaces()) {
                if (!types.contains(implemented)) {
                    types.add(implemented);
                }
            }
        }
        return Host.cast(types);
    }

    public Field[] getFields() {
        List<Field> found = new ArrayList<>();
        for (ClassRewrite<?> type : lineage()) {
            found.addAll(Arrays.asList(type.declared(new Field[0], true)));
        }
        return found.toArray(new Field[0]);
    }

    public Method[] getMethods() {
        Map<Object, Method> found = new LinkedHashMap<>();
        for (ClassRewrite<?> type : lineage()) {
            for (Method method : type.declared(new Method[0], true)) {
                if (type == this || !type.self().isInterface() || !Modifier.isStatic(method.getModifiers())) {
                    found.putIfAbsent(
                            List.of(method.getName(), method.getReturnType(), List.of(method.getParameterTypes())),
                            method);
                }
            }
        }
        return found.values().toArray(new Method[0]);
    }

    public T newInstance() throws Throwable {
        try {
            return self().getDeclaredConstructor().newInstance();
        } catch (NoSuchMethodException missing) {
            throw new InstantiationException(self().getName()).initCause(missing);
        } catch (InvocationTargetException failure) {
            throw failure.getCause();
        }
    }
}

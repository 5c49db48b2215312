--TEST--
A reference that is used after its life is a JniError, even when its slot has been used again
--FILE--
<?php
require __DIR__ . '/host.inc';

$misuse = scenarios('Misuse');
show_failures($misuse, ['deleted_local', 'popped_local', 'deleted_global', 'deleted_twice', 'cleared_weak']);
$object = jnibridge_alloc($misuse);
foreach (['keep_argument', 'keep_class', 'keep_local'] as $scenario) {
    $misuse->run($scenario, $object);
    show_failures($misuse, ['use_kept'], $object);
}
show_failures($misuse, ['return_kept', 'pass_kept', 'pop_without_push']);
?>
--EXPECT--
deleted_local: GetStringLength: the string is a stale local reference (deleted, kept from an earlier call, or another thread's)
popped_local: GetStringLength: the string is a stale local reference (deleted, kept from an earlier call, or another thread's)
deleted_global: AllocObject: the class is a global reference that has been deleted
deleted_twice: DeleteWeakGlobalRef: the reference is a weak global reference that has been deleted
cleared_weak: GetObjectClass: the object is a weak reference to an object that has been freed
use_kept: GetObjectClass: the object is a stale local reference (deleted, kept from an earlier call, or another thread's)
use_kept: GetObjectClass: the object is a stale local reference (deleted, kept from an earlier call, or another thread's)
use_kept: GetObjectClass: the object is a stale local reference (deleted, kept from an earlier call, or another thread's)
return_kept: Returning: the result is a stale local reference (deleted, kept from an earlier call, or another thread's)
pass_kept: CallIntMethod: an argument is a stale local reference (deleted, kept from an earlier call, or another thread's)
pop_without_push: PopLocalFrame: there is no matching PushLocalFrame

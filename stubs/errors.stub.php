<?php

/** @generate-class-entries */

namespace JniBridge;

/** Misuse of JNI or of the bridge. */
class JniError extends \Error
{
}

/** A library, class, member or implementation that is missing. */
class LinkError extends JniError
{
}

/** A bad class file, jar or declaration. The message gives the file and offset, or the line. */
class FormatException extends \Exception
{
}

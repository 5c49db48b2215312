/*!re2c
	re2c:define:YYCTYPE = uint8_t;
	re2c:define:YYCURSOR = cursor;
	re2c:define:YYMARKER = marker;
	re2c:define:YYCTXMARKER = context;
	re2c:yyfill:enable = 0;
	re2c:sentinel = 0;
	re2c:flags:bit-vectors = 1;

	blank = [ \t];
	space = [ \t\r\n];
	line_end = "\r\n" | "\r" | "\n";

	name_start = [a-zA-Z_\x80-\xff];
	name_part = name_start | [0-9];
	name = name_start name_part*;

	digits = [0-9]+ ("_" [0-9]+)*;
	hexadecimal = '0x' [0-9a-fA-F]+ ("_" [0-9a-fA-F]+)*;
	octal = '0o' [0-7]+ ("_" [0-7]+)*;
	binary = '0b' [01]+ ("_" [01]+)*;

	punctuation = [!$%&()*+,\-./:;<=>?@[\]^|~];
*/

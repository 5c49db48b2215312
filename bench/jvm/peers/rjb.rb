# Times rjb as bench/harness.php would. Usage: rjb.rb CLASSPATH

require 'json'
require 'rjb'

ROUNDS = 40
ROUND_NANOSECONDS = 4_000_000
BUDGET_NANOSECONDS = 400_000_000

def time_loop(work, count)
  start = Process.clock_gettime(Process::CLOCK_MONOTONIC, :nanosecond)
  work.call(count)
  Process.clock_gettime(Process::CLOCK_MONOTONIC, :nanosecond) - start
end

def best_time(work)
  count = 1
  elapsed = 0
  count *= 4 while (elapsed = time_loop(work, count)) < ROUND_NANOSECONDS
  rounds = (BUDGET_NANOSECONDS / elapsed).to_i.clamp(1, ROUNDS)
  count = [1, count * ROUND_NANOSECONDS / elapsed].max
  Array.new(rounds) { time_loop(work, count) }.min.fdiv(count)
end

# A loop with the statement written into it, so that no call of ours is timed.
def repeating(statement, names)
  names.eval("->(count) { i = 0; while i < count; #{statement}; i += 1; end }")
end

def read_table(result)
  description = result.getMetaData
  columns = (1..description.getColumnCount).map { |i| [i, description.getColumnLabel(i)] }
  rows = []
  rows << columns.to_h { |i, label| [label, i.odd? ? result.getInt(i) : result.getString(i)] } while result.next
  rows
end

class Operator
  def applyAsInt(value)
    value
  end
end

Rjb.load(ARGV[0], ['-XX:+UseSerialGC'])
math = Rjb.import('java.lang.Math')
arrays = Rjb.import('java.util.Arrays')
workload = Rjb.import('Workload')
one = workload.new
variants = (0..2).map { |which| workload.variant(which) }
values = [1, 0.5, 'a']
strings = workload.strings(100_000)
few = workload.strings(1000)
own_strings = Array.new(100_000) { |number| "item number #{number}" }
own_ints = (0...100_000).to_a
own_bytes = "\0".b * (1 << 20)
text = nil

statements = {
  'static' => 'math.max(i, 1)',
  'instance' => 'one.getNumber',
  'new' => 'workload.new',
  'object' => 'one.self',
  'overloaded' => 'one.accept(values[i % 3])',
  'polymorphic' => 'variants[i % 3].getNumber',
  'field out' => 'one.number',
  'field in' => 'one.number = 1',
  'exception' => 'begin; workload.fail; rescue StandardError; end',
  'foreach' => 'items = few.iterator; items.next.toString while items.hasNext',
  'list out' => 'strings.toArray.map(&:toString)',
  'list in' => 'workload.takeStrings(arrays.asList(own_strings))',
  'ints out' => 'workload.ints()',
  'ints in' => 'workload.takeInts(own_ints)',
  'bytes out' => 'workload.bytes()',
  'bytes in' => 'workload.takeBytes(own_bytes)',
  'table' => 'read_table(workload.table)'
}
times = statements.transform_values { |statement| best_time(repeating(statement, binding)) }
texts = { short: 'sixteen letters.', accented: 'déjà vu, 野家', long: 'x' * 65_536, wide: 'é野' * 13_107 }
texts.each do |kind, sample|
  text = sample
  times["#{kind} in"] = best_time(repeating('one.setText(text)', binding))
  times["#{kind} out"] = best_time(repeating('one.getText', binding))
end
operator = Rjb.bind(Operator.new, 'java.util.function.IntUnaryOperator')
times['callback'] = best_time(->(count) { workload.callBack(operator, count) })
puts JSON.generate(times)

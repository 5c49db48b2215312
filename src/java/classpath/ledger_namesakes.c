/* Counts the classes whose names PHP cannot tell apart. The index is made when it is first wanted. */

#include "java/classpath/ledger_entry.h"

static void index_new_holders(jb_ledger *ledger)
{
	uint32_t count = zend_hash_num_elements(&ledger->holders);
	HashPosition position = ledger->indexed_holders;

	for (; ledger->indexed_holders < count; ledger->indexed_holders++) {
		const jb_ledger_holder *holder = zend_hash_get_current_data_ptr_ex(&ledger->holders, &position);
		zval *namesakes = zend_hash_index_lookup(&ledger->namesakes, holder->folded_hash);
		ZVAL_LONG(namesakes, Z_TYPE_P(namesakes) == IS_LONG ? Z_LVAL_P(namesakes) + 1 : 1);
		zend_hash_move_forward_ex(&ledger->holders, &position);
	}
}

uint32_t jb_ledger_count_namesakes(jb_ledger *ledger, const char *name)
{
	jb_mutex_lock(&ledger->lock);
	jb_lazy_table(&ledger->namesakes);
	index_new_holders(ledger);
	const zval *namesakes = zend_hash_index_find(&ledger->namesakes, jb_folded_hash(jb_slice_of(name)));
	uint32_t count = namesakes ? (uint32_t) Z_LVAL_P(namesakes) : 0;
	jb_mutex_unlock(&ledger->lock);
	return count;
}

/* Only whether there is more than one matters, so the first is told from the rest, and those are not told apart. */
uint32_t jb_ledger_count_gathered_namesakes(jb_ledger *ledger, const jb_gathering *found, const char *name)
{
	zend_ulong folded_hash = jb_folded_hash(jb_slice_of(name));
	zend_ulong first = 0;
	uint32_t namesakes = 0;

	jb_mutex_lock(&ledger->lock);
	for (size_t i = 0; i < found->count; i++) {
		size_t count;
		const jb_inventory_item *items = jb_inventory_items(&found->items[i].entry->inventory, &count);
		for (size_t j = 0; j < count; j++) {
			if (items[j].folded_hash == folded_hash && items[j].name_hash != first) {
				first = first ? first : items[j].name_hash;
				namesakes++;
			}
		}
	}
	jb_mutex_unlock(&ledger->lock);
	return namesakes;
}

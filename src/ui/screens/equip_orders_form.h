/* A civilization's equip orders, as a form. */
#ifndef HEXREACH_UI_SCREENS_EQUIP_ORDERS_FORM_H
#define HEXREACH_UI_SCREENS_EQUIP_ORDERS_FORM_H

#include "ui/encyclopedia/linked_text.h"
#include "ui/map/viewpoint.h"
#include "ui/widgets/tabs_panes_forms.h"

/* Replaces the rows. */
void equip_form_build(Form *form, const Viewpoint *viewpoint, const Civ *civ);
/* The civilization's orders with that row moved one step up or down. */
EquipOrders equip_form_step(const FormRow *row, const World *world, const Civ *civ, int32_t step);
/* Says what a row means, and returns its article. */
ArticleId equip_form_explain(RichText *rich, const FormRow *row, const World *world,
                             const Civ *civ);

#endif
